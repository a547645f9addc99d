/** What the actions of payslips and of settlements have in common. */
import { notify } from '@modules/notifications/server';
import { addPayment, loadPayments, removePayment, type NewPayment } from '@modules/payments/server';
import { users } from '@modules/users';
import { formatDay, type Day } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import { formatMoney } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { changeRow, insertRow } from '@platform/server/crud/write-rows';
import type { Predicate } from '@platform/server/db/tables';
import { emit } from '@platform/server/events';
import { today } from '@platform/server/settings/settings';
import { IN_FORCE } from '../domain/lifecycle';
import { earliestPayment, periodOf } from '../domain/period';
import { payrolls } from '../resource';
import { earlierPayments } from './earlier-payments';
import { bankFilePaid, payslipChanged } from './events';
import type { Payslip, PayslipValues } from './prepare-payslip';
import { keepEarlierPayment, loadDebt, loadPaidBefore, releaseEarlierPayment } from './recovery';

export const inForce = async (): Promise<Predicate> => isOneOf('status', IN_FORCE);

export async function paymentDay(ctx: BaseContext, paidOn: Day | null): Promise<Day> {
  const day = await today(ctx);
  if (paidOn && paidOn > day) throw invalid({ paidOn: 'paid_in_future' });
  return paidOn ?? day;
}

export const earliestPaymentOf = (payslip: Payslip): Day =>
  earliestPayment(payslip.date, periodOf(payslip).periodStart);

export function refuseEarlyPayment(day: Day, earliest: Day, name: string, field = 'paidOn'): void {
  if (day < earliest) throw invalid({ [field]: 'paid_before_period' }, { name, day: formatDay(earliest) });
}

export const asPaid = (paidOn: Day | null) => ({ status: 'paid', paidOn, oncePaidOn: null }) as const;

export const asUnpaid = ({ paidOn }: { paidOn: Day | null }) =>
  ({ status: 'approved', paidOn: null, oncePaidOn: paidOn }) as const;

/** The transfer file or the bank movement that paid a payslip, and what it sent. */
export type Sent = Pick<NewPayment, 'transferId' | 'bankMovementId' | 'fromBank' | 'amountCents'> & {
  /** Money that a voided payslip had paid came back, so it is no advance. */
  isInFull?: boolean;
};

/** What the member owes is recovered first, and only the rest goes to the bank. */
export async function markPaid(ctx: Context, payslip: Payslip, paidOn: Day, sent?: Sent): Promise<Payslip> {
  refuseEarlyPayment(paidOn, earliestPaymentOf(payslip), payslip.label);
  const { isInFull, ...keys } = sent ?? {};
  // Locking the person keeps two payslips from recovering the same debt.
  const { id: userId } = await getRowUnchecked(ctx, users, payslip.professionalId);
  if (!isInFull)
    await keepEarlierPayment(ctx, userId, (await earlierPayments(ctx, [payslip])).get(payslip.id));
  const paidBefore = await loadPaidBefore(ctx, payslip);
  const netCents = payslip.netCents ?? 0;
  const amountCents = sent?.amountCents ?? Math.max(0, netCents - (await loadDebt(ctx, payslip)));
  await addPayment(ctx, {
    ...keys,
    payrollId: payslip.id,
    date: paidOn,
    amountCents,
    recoveredCents: netCents - amountCents,
    method: sent ? 'transfer' : 'other',
  });
  notify(ctx, netCents > 0 ? [payslip.professionalId] : [], (t, { language }) => ({
    subject: t('payrolls.paidNotice.subject'),
    paragraphs: [
      t('payrolls.paidNotice.body', {
        name: payslip.concept ?? payslip.label,
        amount: formatMoney(payslip.netCents ?? 0, language),
        date: formatDay(paidOn),
      }),
      amountCents === netCents
        ? ''
        : t('payrolls.paidNotice.sent', { amount: formatMoney(amountCents, language) }),
    ],
    link: { label: t('common.open'), path: recordPath(payrolls, payslip.id) },
  }));
  return changeRow(ctx, payrolls, payslip, { ...asPaid(paidOn), paidBefore }, 'pay');
}

function refuseIfReplaced({ status, label }: Payslip): void {
  if (status === 'replaced') throw conflict('payslip_replaced', { name: label });
}

export async function markUnpaid(ctx: Context, payslip: Payslip): Promise<Payslip> {
  refuseIfReplaced(payslip);
  const payments = await loadPayments(ctx, 'payrollId', payslip.id);
  for (const payment of payments) await removePayment(ctx, payment);
  const sentCents = (payslip.netCents ?? 0) - (payments[0]?.recoveredCents ?? 0);
  const oncePaidCents = sentCents + (payments.length > 0 ? await releaseEarlierPayment(ctx, payslip) : 0);
  return changeRow(
    ctx,
    payrolls,
    payslip,
    { ...asUnpaid(payslip), oncePaidCents, ...(oncePaidCents === 0 && { oncePaidOn: null }) },
    'unpay',
  );
}

export async function announcePayslip(ctx: BaseContext, payslip: Payslip): Promise<Payslip> {
  await emit(ctx, payslipChanged, payslip);
  return payslip;
}

export async function markVoided(ctx: BaseContext, payslip: Payslip, voidReason: string): Promise<Payslip> {
  refuseIfReplaced(payslip);
  if (payslip.status === 'paid') throw conflict('payslip_already_paid', { name: payslip.label });
  if (payslip.inBankFile && !(await emit(ctx, bankFilePaid, payslip)).includes(true))
    throw conflict('payslip_in_bank_file', { name: payslip.label });
  return announcePayslip(
    ctx,
    await changeRow(ctx, payrolls, payslip, { status: 'voided', voidReason, inBankFile: false }, 'void'),
  );
}

/** For a payslip that a settlement has worked out, and that is approved with it. */
export const insertApprovedPayslip = async (
  ctx: BaseContext,
  values: Partial<PayslipValues>,
): Promise<Payslip> =>
  announcePayslip(ctx, await insertRow(ctx, payrolls, { ...values, status: 'approved' }));

export async function markInBankFile(ctx: BaseContext, ids: number[], inBankFile: boolean): Promise<void> {
  for (const payslip of await getRowsUnchecked(ctx, payrolls, { id: ids }))
    await changeRow(ctx, payrolls, payslip, { inBankFile });
}
