import type { Values } from '@platform/domain/fields';
import type { Cents } from '@platform/domain/numbers';
import type { transfers } from '../resource';
import type { PayablePayslip } from './payable';

export type Pays = Values<typeof transfers.fields.lines.fields>['pays'];

/** What a file would send for this payslip. It is zero or less where the earlier payment covers it. */
export const transferAmount = ({ amountCents, earlierPayment }: PayablePayslip, pays?: Pays): number =>
  amountCents - (earlierPayment && pays === 'difference' ? earlierPayment.paidCents : 0);

/** What each of these payslips keeps back, in their order, until its person's debt is covered. */
export function recoveries(
  payslips: PayablePayslip[],
  amountOf: (payslip: PayablePayslip) => Cents,
): Cents[] {
  const left = new Map(payslips.map(({ professionalId, debtCents }) => [professionalId, debtCents]));
  return payslips.map((payslip) => {
    const debt = left.get(payslip.professionalId) ?? 0;
    const cents = Math.min(debt, amountOf(payslip));
    left.set(payslip.professionalId, debt - cents);
    return cents;
  });
}
