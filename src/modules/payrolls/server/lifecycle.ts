/** What the actions of payslips and of settlements have in common. */
import { notify } from '@modules/notifications/server';
import { addPayment, loadPayments, removePayment } from '@modules/payments/server';
import { formatDay, type Day } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { changeRow, insertRow } from '@platform/server/crud/write-rows';
import type { Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import { IN_FORCE } from '../domain/lifecycle';
import { earliestPayment, periodOf } from '../domain/period';
import { payrolls } from '../resource';
import type { Payslip, PayslipValues } from './prepare-payslip';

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

/** The transfer file that paid a payslip, and what it sent. */
export type Sent = { transferId: number; amountCents: Cents };

export async function markPaid(ctx: Context, payslip: Payslip, paidOn: Day, sent?: Sent): Promise<Payslip> {
  refuseEarlyPayment(paidOn, earliestPaymentOf(payslip), payslip.label);
  await addPayment(ctx, {
    payrollId: payslip.id,
    date: paidOn,
    amountCents: payslip.netCents ?? 0,
    method: sent ? 'transfer' : 'other',
    ...sent,
  });
  notify(ctx, [payslip.professionalId], (t, { language }) => ({
    subject: t('payrolls.paidNotice.subject'),
    paragraphs: [
      t('payrolls.paidNotice.body', {
        name: payslip.concept ?? payslip.label,
        amount: formatMoney(payslip.netCents ?? 0, language),
        date: formatDay(paidOn),
      }),
    ],
    link: { label: t('common.open'), path: recordPath(payrolls, payslip.id) },
  }));
  return changeRow(ctx, payrolls, payslip, asPaid(paidOn), 'pay');
}

export async function markUnpaid(ctx: Context, payslip: Payslip): Promise<Payslip> {
  for (const payment of await loadPayments(ctx, 'payrollId', payslip.id)) await removePayment(ctx, payment);
  return changeRow(ctx, payrolls, payslip, asUnpaid(payslip), 'unpay');
}

export function markVoided(ctx: BaseContext, payslip: Payslip, voidReason: string): Promise<Payslip> {
  if (payslip.status === 'paid') throw conflict('payslip_already_paid', { name: payslip.label });
  if (payslip.inBankFile) throw conflict('payslip_in_bank_file', { name: payslip.label });
  return changeRow(ctx, payrolls, payslip, { status: 'voided', voidReason }, 'void');
}

/** For a payslip that a settlement has worked out, and that is approved with it. */
export const insertApprovedPayslip = (ctx: BaseContext, values: Partial<PayslipValues>): Promise<Payslip> =>
  insertRow(ctx, payrolls, { ...values, status: 'approved' });

export async function markInBankFile(ctx: BaseContext, ids: number[], inBankFile: boolean): Promise<void> {
  for (const payslip of await getRowsUnchecked(ctx, payrolls, { id: ids }))
    await changeRow(ctx, payrolls, payslip, { inBankFile });
}
