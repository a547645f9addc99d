import { calendarDayOf } from '@modules/bookings';
import type { Day } from '@platform/domain/dates';

interface Stop {
  time: string;
  /** Stated for an early start or a sheet of several days. */
  day: Day | null;
}

export const dayOfStop = (sheetDate: Day, { time, day }: Stop): Day => day ?? calendarDayOf(sheetDate, time);

export const scheduleLines = (
  stops: readonly { time: string; activity: string; place: string | null }[],
): string[] => stops.map(({ time, activity, place }) => [time, activity, place].filter(Boolean).join(' · '));

/** In the order in which they happen. Stops at the same time keep the order in which they were typed. */
export function inOrder<Each extends Stop>(sheetDate: Day, stops: readonly Each[]): Each[] {
  const moment = (stop: Stop): number => Date.parse(`${dayOfStop(sheetDate, stop)}T${stop.time}Z`);
  return [...stops].sort((a, b) => moment(a) - moment(b));
}
