import type { BaseContext } from '@platform/server/context';
import { changeRow } from '@platform/server/crud/write-rows';
import { periodOf } from '../domain/period';
import { payrolls } from '../resource';
import { prepareIfValid, type Payslip } from './prepare-payslip';
import { bearsSurcharge, loadNeighbours } from './surcharge';

/** Writing or deleting a payslip can move the end of its job, so the drafts around it gain or lose the surcharge. */
export async function moveSurcharge(ctx: BaseContext, payslip: Payslip): Promise<Payslip> {
  if (payslip.contractType !== 'fixed_term') return payslip;
  for (const other of await loadNeighbours(ctx, { ...payslip, ...periodOf(payslip) })) {
    const prepared = other.status === 'draft' && (await prepareIfValid(ctx, other));
    if (prepared && bearsSurcharge(prepared) !== bearsSurcharge(other))
      await changeRow(ctx, payrolls, other, prepared);
  }
  return payslip;
}
