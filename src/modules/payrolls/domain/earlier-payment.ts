import { formatDay, type Day } from '@platform/domain/dates';
import type { Locale } from '@platform/domain/locales';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import type { Warning } from '@platform/domain/resource';

/** Money that went out for a payslip or a settlement that has since been voided. */
export interface EarlierPayment {
  paidCents: Cents;
  paidOn: Day;
}

/** Whether the money came back is not on record, so this says what follows if it did not. */
export function earlierPaymentWarning(
  locale: Locale,
  name: string,
  { paidCents, paidOn }: EarlierPayment,
  dueCents: Cents,
): Required<Omit<Warning, 'path'>> {
  const restCents = dueCents - paidCents;
  const unlessEqual = restCents > 0 ? 'paid_before_less' : 'paid_before_more';
  return {
    code: restCents === 0 ? 'paid_before_same' : unlessEqual,
    params: {
      name,
      paid: formatMoney(paidCents, locale),
      day: formatDay(paidOn),
      difference: formatMoney(Math.abs(restCents), locale),
    },
  };
}
