import { loadPaymentsBy } from '@modules/payments/server';
import { IN_FORCE, payrolls } from '@modules/payrolls';
import { asPaid, asUnpaid } from '@modules/payrolls/server';
import { BOOKED, purchases } from '@modules/purchases';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { settlements } from '../resource';
import { areFreelancersPaid } from './job-purchases';

/** A settlement is paid once all its payslips and its freelancers' invoices are. */
export async function followPayments(
  ctx: BaseContext,
  { settlementId }: { settlementId: number | null },
): Promise<void> {
  const [settlement] = await getRowsUnchecked(ctx, settlements, { id: settlementId, status: IN_FORCE });
  if (!settlement) return;
  const own = await getRowsUnchecked(ctx, payrolls, { settlementId });
  // One that the bureau's replaced before it was paid is paid when that one is.
  const replacements = await getRowsUnchecked(ctx, payrolls, {
    id: own.flatMap(({ paidOn, replacedById }) => (!paidOn && replacedById) || []),
  });
  const payslips = [...own, ...replacements];
  const bills = await getRowsUnchecked(ctx, purchases, { settlementId, status: BOOKED });
  const allPaid = [...payslips, ...bills].every(
    ({ status }) => status !== 'approved' && status !== 'part_paid',
  );
  if (!allPaid && settlement.status === 'paid') {
    await changeRow(ctx, settlements, settlement, asUnpaid(settlement), 'unpay');
  } else if (allPaid && (await areFreelancersPaid(ctx, settlement))) {
    const billPayments = [...(await loadPaymentsBy(ctx, 'purchaseId', bills)).values()].flat();
    const days = [...payslips.flatMap(({ paidOn }) => paidOn ?? []), ...billPayments.map(({ date }) => date)];
    await changeRow(ctx, settlements, settlement, asPaid(days.sort().at(-1) ?? null), 'pay');
  }
}
