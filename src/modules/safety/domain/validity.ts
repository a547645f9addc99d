import { addDays, type Day } from '@platform/domain/dates';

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
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  const sameDate = Date.UTC(year, month - 1 + months, date);
  const monthEnd = Date.UTC(year, month + months, 0);
  return new Date(Math.min(sameDate, monthEnd)).toISOString().slice(0, 10);
}
