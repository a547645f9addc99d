import { advances, type Advance } from '@modules/advances';
import { insertAdvance, voidAdvance } from '@modules/advances/server';
import { loadPayments } from '@modules/payments/server';
import { sum, type Cents } from '@platform/domain/numbers';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { emit } from '@platform/server/events';
import { paidParts, type PaidPart } from '../domain/paid-parts';
import { payrolls } from '../resource';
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

async function loadKeptAdvances(ctx: BaseContext, payslip: Payslip): Promise<Advance[]> {
  const earlier = (await earlierPayments(ctx, [payslip], { withKept: true })).get(payslip.id);
  return getRowsUnchecked(ctx, advances, { payrollId: earlier?.payrollId ?? [], status: 'active' });
}

/** What a voided payslip paid, if the member kept it, or else what the bureau's found paid when it replaced ours. */
export async function loadPaidBefore(ctx: BaseContext, payslip: Payslip): Promise<PaidPart[] | null> {
  const [kept] = await loadKeptAdvances(ctx, payslip);
  if (!kept?.payrollId) return payslip.method === 'adviser' ? payslip.paidBefore : null;
  const voided = await getRowUnchecked(ctx, payrolls, kept.payrollId);
  return paidParts({ ...voided, paidOn: voided.oncePaidOn });
}

/**
 * Undoes the advance when the payslip is marked unpaid, as it then answers for the money itself. Returns the amount.
 * One that a bank movement accounts for stays, or that movement would have nothing left to match.
 */
export async function releaseEarlierPayment(ctx: Context, payslip: Payslip): Promise<Cents> {
  const [kept] = await loadKeptAdvances(ctx, payslip);
  if (!kept) return 0;
  if ((await loadPayments(ctx, 'advanceId', kept.id)).some(({ bankMovementId }) => bankMovementId)) return 0;
  await voidAdvance(ctx, kept);
  return kept.amountCents;
}
