import { payrolls } from '@modules/payrolls';
import { asPaid, asUnpaid, type Payslip } from '@modules/payrolls/server';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { settlements } from '../resource';

/** A settlement is paid once all its payslips are, unless a freelancer's invoice is also due from it. */
export async function followPayslips(ctx: BaseContext, payslip: Payslip): Promise<void> {
  if (!payslip.settlementId) return;
  const settlement = await getRowUnchecked(ctx, settlements, payslip.settlementId);
  const siblings = await getRowsUnchecked(ctx, payrolls, { settlementId: settlement.id });
  const allPaid = siblings.every(({ status }) => status === 'paid');
  const awaitsInvoice = settlement.lines.some(
    (line) => line.contractType === 'freelance' && line.netCents > 0,
  );
  if (!allPaid && settlement.status === 'paid') {
    await changeRow(ctx, settlements, settlement, asUnpaid(settlement), 'unpay');
  } else if (allPaid && !awaitsInvoice) {
    const paidOn = siblings
      .map((each) => each.paidOn)
      .sort()
      .at(-1);
    await changeRow(ctx, settlements, settlement, asPaid(paidOn ?? null), 'pay');
  }
}
