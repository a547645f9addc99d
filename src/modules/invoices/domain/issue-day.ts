import type { Day } from '@platform/domain/dates';

export interface IssueDay {
  /** In the organisation's time zone. */
  today: Day;
  /** The invoice is reported as it is issued, so an earlier date makes the report late. */
  mustBeToday: boolean;
}

interface Dates {
  date: Day | null;
  serviceDate: Day | null;
}

/** The dates to offer at issue. When today replaces the draft's date, that one stays as the day of the service. */
export function proposedDates({ date, serviceDate }: Dates, { today, mustBeToday }: IssueDay): Dates {
  if (mustBeToday && date && date < today) return { date: today, serviceDate: serviceDate ?? date };
  return { date: date ?? today, serviceDate };
}
