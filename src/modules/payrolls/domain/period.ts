import type { EmploymentType } from '@modules/rate-tables';
import { addDays, daysBetween, earlierOf, type Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import { firstDayOf, lastDayOf, monthOf, type Month } from '@platform/domain/months';
import { MONTH_DAYS } from './contributions';

export interface Period {
  periodStart: Day;
  periodEnd: Day;
  days: number;
}

type Typed = { [Name in keyof Period]: Period[Name] | null } & { date: Day; contractType: EmploymentType };

const LONGEST_MONTH = 31;

export const firstOfMonth = (day: Day): Day => firstDayOf(monthOf(day));
export const lastOfMonth = (day: Day): Day => lastDayOf(monthOf(day));

const isPaidMonthly = (type: EmploymentType): boolean => type !== 'artistic' && type !== 'fixed_term';

/** Monthly pay runs to the edges of its month. Any other covers its days, and with no dates ends on the payslip's. */
export function periodOf({ date, periodStart, periodEnd, contractType, days }: Typed): Omit<Period, 'days'> {
  const known = periodStart ?? periodEnd ?? date;
  const isMonth =
    days === null
      ? isPaidMonthly(contractType)
      : days >= MONTH_DAYS && contractType !== 'artistic' && !periodStart && !periodEnd;
  if (isMonth)
    return { periodStart: periodStart ?? firstOfMonth(known), periodEnd: periodEnd ?? lastOfMonth(known) };
  const further = (days ?? 1) - 1;
  return periodStart
    ? { periodStart, periodEnd: periodEnd ?? addDays(known, further) }
    : { periodStart: addDays(known, -further), periodEnd: known };
}

/** A month's advance is believable. Earlier is a slip, which would put the withholding in another quarter or year. */
export function earliestPayment(date: Day, workStart: Day | null): Day {
  return addDays(workStart && workStart < date ? workStart : date, -LONGEST_MONTH);
}

/** Works out whichever of the dates and the days were left blank. */
export function completePeriod(typed: Typed): Period {
  const isArtist = typed.contractType === 'artistic';
  const { periodStart, periodEnd } = periodOf(typed);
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

/** Pay is a cost of the days worked, however late its payslip is made. */
export const earnedOn = ({ date, periodEnd }: Pick<Typed, 'date' | 'periodEnd'>): Day =>
  earlierOf(date, periodEnd ?? date);

/** The month for which a payslip contributes. */
export const workMonthOf = (payslip: Typed): Month => monthOf(periodOf(payslip).periodEnd);
