import { advances } from '@modules/advances';
import { insertAdvance, voidAdvance } from '@modules/advances/server';
import { totalPaid } from '@modules/payments';
import { sum, type Cents } from '@platform/domain/numbers';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { emit } from '@platform/server/events';
import { earlierPayments, type PaidPayslip } from './earlier-payments';
import { debtRequested } from './events';
import type { Payslip } from './prepare-payslip';

export const loadDebt = async (ctx: BaseContext, payslip: Payslip): Promise<Cents> =>
  sum(await emit(ctx, debtRequested, payslip));

/** What a voided payslip had paid stays with the member as an advance, which their next pay recovers. */
export async function keepEarlierPayment(
  ctx: BaseContext,
  userId: number,
  earlier?: PaidPayslip,
): Promise<void> {
  if (!earlier?.paidCents) return;
  const { payrollId, paidCents: amountCents, paidOn: date } = earlier;
  const kept = await getRowsUnchecked(ctx, advances, { payrollId, status: 'active' });
  if (kept.length === 0) await insertAdvance(ctx, { userId, payrollId, amountCents, date });
}

/** Undoes that when the payslip is marked unpaid, as it then answers for the money itself. Returns the amount. */
export async function releaseEarlierPayment(ctx: Context, payslip: Payslip): Promise<Cents> {
  const earlier = (await earlierPayments(ctx, [payslip], { withKept: true })).get(payslip.id);
  const kept = await getRowsUnchecked(ctx, advances, {
    payrollId: earlier?.payrollId ?? [],
    status: 'active',
  });
  for (const advance of kept) await voidAdvance(ctx, advance);
  return totalPaid(kept);
}
