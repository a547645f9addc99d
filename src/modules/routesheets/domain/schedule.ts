import { addDays, wallClock, type Day } from '@platform/domain/dates';

/** A working day runs into the night: until this time, a stop still belongs to the evening before. */
const NIGHT_ENDS = '06:00';

interface Stop {
  time: string;
  /** Stated for an early start or a sheet of several days. */
  day: Day | null;
}

export const dayOfStop = (sheetDate: Day, { time, day }: Stop): Day =>
  day ?? (time < NIGHT_ENDS ? addDays(sheetDate, 1) : sheetDate);

/** In the order in which they happen. Stops at the same time keep the order in which they were typed. */
export function inOrder<Each extends Stop>(sheetDate: Day, stops: readonly Each[]): Each[] {
  const moment = (stop: Stop): number => Date.parse(`${dayOfStop(sheetDate, stop)}T${stop.time}Z`);
  return [...stops].sort((a, b) => moment(a) - moment(b));
}

/** When a wall clock in `timeZone` shows this day and time. An hour that the clocks skip is read as the next. */
export function instantOf(day: Day, time: string, timeZone: string): Date {
  const asUtc = Date.parse(`${day}T${time}Z`);
  const offsetAt = (instant: number): number => {
    const shown = wallClock(new Date(instant), timeZone);
    return Date.parse(`${shown.day}T${shown.time}Z`) - instant;
  };
  // Twice, because the clocks may change between the first guess and the answer.
  return new Date(asUtc - offsetAt(asUtc - offsetAt(asUtc)));
}
