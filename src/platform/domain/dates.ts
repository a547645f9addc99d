/** A calendar day, `YYYY-MM-DD`. It has no time zone, and compares correctly as text. */
export type Day = string;

export const DEFAULT_TIME_ZONE = 'Europe/Madrid';
export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const toDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^(19|20|21)\d\d-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  toDay(Date.parse(text)) === text;

export const addDays = (day: Day, days: number): Day => toDay(Date.parse(day) + days * DAY_MS);

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const yearOf = (day: Day): number => Number(day.slice(0, 4));

export const earlierOf = (a: Day, b: Day): Day => (a < b ? a : b);

export const laterOf = (a: Day, b: Day): Day => (a > b ? a : b);

/** The ISO timestamp that lies `ms` after `instant`. */
export const timestampAfter = (instant: Date, ms: number): string =>
  new Date(instant.getTime() + ms).toISOString();

// Building a formatter costs far more than using it.
const clocks = new Map<string, Intl.DateTimeFormat>();

/** What a wall clock in `timeZone` shows at `instant`. */
export function wallClock(instant: Date, timeZone: string): { day: Day; time: string } {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clocks.set(timeZone, clock);
  const [day = '', time = ''] = clock.format(instant).split(' ');
  return { day, time };
}

// Nearly every request asks for the present day, and a day begins only on the minute.
let latest = { minute: Number.NaN, timeZone: '', day: '' };

export function dayAt(instant: Date, timeZone: string): Day {
  const minute = Math.floor(instant.getTime() / MINUTE_MS);
  if (minute !== latest.minute || timeZone !== latest.timeZone)
    latest = { minute, timeZone, day: wallClock(instant, timeZone).day };
  return latest.day;
}

/** Day first, as all three languages write it. */
export const formatDay = (day: Day): string => day.split('-').reverse().join('/');

/**
 * Reads a typed day: `3/4/2026`, `03-04-26`, `03042026` or `2026-04-03`, all the third of April.
 * A two-digit year that would fall after `latest` is in the last century.
 */
export function parseDay(typed: string, latest?: Day): Day | undefined {
  const text = typed.trim();
  const [, day = '', month = '', year = ''] =
    /^(\d\d?)[/. -](\d\d?)[/. -](\d\d|\d{4})$/.exec(text) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(text) ?? [];
  const candidate = year
    ? `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
    : text;
  const result = year.length === 2 && latest && candidate > latest ? `19${candidate.slice(2)}` : candidate;
  return isDay(result) ? result : undefined;
}

export function formatTimestamp(timestamp: string, timeZone: string): string {
  const { day, time } = wallClock(new Date(timestamp), timeZone);
  return `${formatDay(day)} ${time.slice(0, 5)}`;
}

/** When a wall clock in `timeZone` shows this day and time. An hour that the clocks skip is read as the next. */
export function instantOf(day: Day, time: string, timeZone: string): Date {
  const asUtc = Date.parse(`${day}T${time}Z`);
  const offsetAt = (instant: number): number => {
    const shown = wallClock(new Date(instant), timeZone);
    return Date.parse(`${shown.day}T${shown.time}Z`) - instant;
  };
  // Twice, because the clocks may change between the first guess and the result.
  return new Date(asUtc - offsetAt(asUtc - offsetAt(asUtc)));
}
