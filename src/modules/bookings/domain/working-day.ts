import { addDays, type Day } from '@platform/domain/dates';
import type { Booking } from '../resource';

/** A working day runs into the night: until this time, a show or a stop belongs to the evening before. */
const NIGHT_ENDS = '06:00';

/** The day that a calendar shows at this time of the working day `date`. */
export const calendarDayOf = (date: Day, time: string | null): Day =>
  time && time < NIGHT_ENDS ? addDays(date, 1) : date;

/** Sorts bookings in the order in which they are played. */
export function byStart(a: Pick<Booking, 'date' | 'startTime'>, b: typeof a): number {
  const start = ({ date, startTime }: typeof a): string =>
    `${date} ${calendarDayOf(date, startTime)} ${startTime ?? ''}`;
  return start(a).localeCompare(start(b));
}
