import { addDays, daysBetween, type Day } from '../dates';
import { invalid } from '../errors';
import { MONTH_DAYS } from './contributions';
import type { EmploymentType } from './terms';

export interface Period {
  periodStart: Day;
  periodEnd: Day;
  days: number;
}

type Typed = { [Name in keyof Period]: Period[Name] | null } & { date: Day; contractType: EmploymentType };

const LONGEST_MONTH = 31;

export const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;
export const lastOfMonth = (day: Day): Day =>
  addDays(firstOfMonth(addDays(firstOfMonth(day), LONGEST_MONTH)), -1);

/** With no dates, a month's pay covers the month of the payslip, and less than that ends on its date. */
function datesOf({ date, periodStart, periodEnd, contractType }: Typed, days: number): [Day, Day] {
  if (periodStart && periodEnd) return [periodStart, periodEnd];
  const known = periodStart ?? periodEnd ?? date;
  const fitsMonth = days <= Math.max(MONTH_DAYS, Number(lastOfMonth(known).slice(8)));
  if (contractType !== 'artistic' && days >= MONTH_DAYS && fitsMonth) {
    const [first, last] = [firstOfMonth(known), lastOfMonth(known)];
    if ((periodStart ?? first) === first && (periodEnd ?? last) === last) return [first, last];
  }
  return periodStart ? [known, addDays(known, days - 1)] : [addDays(known, 1 - days), known];
}

/** Works out whichever of the dates and the days were left blank. */
export function completePeriod(typed: Typed): Period {
  const isArtist = typed.contractType === 'artistic';
  const isMonthly = !isArtist && typed.contractType !== 'fixed_term';
  const [periodStart, periodEnd] = datesOf(typed, typed.days ?? (isMonthly ? MONTH_DAYS : 1));
  const length = daysBetween(periodStart, periodEnd) + 1;
  if (length > LONGEST_MONTH) throw invalid({ periodEnd: 'period_too_long' });
  // Outside the artists' scheme a whole month is 30 days, February too.
  const isWholeMonth = periodStart === firstOfMonth(periodEnd) && periodEnd === lastOfMonth(periodEnd);
  const counted = isWholeMonth && !isArtist ? MONTH_DAYS : length;
  // An artist contributes for the days worked, which the dates do not tell.
  if (isArtist && typed.days === null && length > 1) throw invalid({ days: 'required' });
  const days = typed.days ?? counted;
  if (days > Math.max(length, counted)) throw invalid({ days: 'more_days_than_pay_period' });
  return { periodStart, periodEnd, days };
}
