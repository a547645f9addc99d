import { addDays, earlierOf, type Day } from '@platform/domain/dates';
import { lastDayOf, monthOf, shiftMonth } from '@platform/domain/months';

export const VALIDITIES = ['valid', 'expiring', 'expired'] as const;
export type Validity = (typeof VALIDITIES)[number];

/** How long before its date a paper shows as expiring, or a check-up or a review as due. */
export const NOTICE_DAYS = 30;

/** A paper holds through the whole of its last day. */
export function validityOn(day: Day, expiresOn: Day | null): Validity {
  if (expiresOn === null || expiresOn > addDays(day, NOTICE_DAYS)) return 'valid';
  return expiresOn < day ? 'expired' : 'expiring';
}

/** The same day of a later month, or that month's last if it is shorter. */
export function addMonths(day: Day, months: number): Day {
  const month = shiftMonth(monthOf(day), months);
  return earlierOf(month + day.slice(7), lastDayOf(month));
}
