import { addDays, isDay, yearOf, type Day } from '../dates';
import { monthOf, type Month } from '../months';
import { fold } from '../text';
import type { DateOrder } from './import-report';

/** In Spanish, Galician and English. The first three letters or more name a month. */
const MONTHS = [
  'enero xaneiro january',
  'febrero febreiro february',
  'marzo march',
  'abril april',
  'mayo maio may',
  'junio xuno june',
  'julio xullo july',
  'agosto august',
  'septiembre setiembre setembro september',
  'octubre outubro october',
  'noviembre novembro november',
  'diciembre decembro december',
].map((names) => names.split(' '));

const SERIAL_ZERO: Day = '1899-12-30';
/** A two-digit year lies at most this far ahead. */
const YEARS_AHEAD = 10;

const TIME = /(?:t|,? )(\d{1,2}:\d\d)(?::\d\d(?:\.\d+)?)? ?(?:[ap]\.? ?m\.?)? ?(z|utc|[+-]\d\d:?\d\d)?$/;
const YEAR_FIRST = /^(\d{4})[-/. ]+(\d{1,2})[-/. ]+(\d{1,2})$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+(\d{4}|\d\d)$/;
const DAY_AND_NAME = /^(?:[a-z ]+[,.]? )?(\d{1,2})(?:st|nd|rd|th)?[-/. ]*([a-z]{3,})[-/., ]*(\d{4}|\d\d)$/;
const NAME_AND_DAY = /^(?:[a-z]+,? )?([a-z]{3,})\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})$/;
const LONGEST_DATE = 60;

/** Drops the time of day, but for one in UTC: that may be another day where the file was written. */
function datePart(text: string): string {
  const plain = fold(text.slice(0, LONGEST_DATE))
    .replace(/\s+/g, ' ')
    .replace(/ (del?|of) /g, ' ');
  return plain.replace(TIME, (whole, time: string, zone?: string) =>
    /^(z|utc|\+00:?00)$/.test(zone ?? '') && Number(time.split(':')[0]) >= 22 ? whole : '',
  );
}

const monthNamed = (word: string): number =>
  MONTHS.findIndex((names) => names.some((name) => name.startsWith(word))) + 1;

function dayOf(year = '', month: string | number = '', day = '', thisYear: number): Day | undefined {
  const latest = thisYear + YEARS_AHEAD;
  const fullYear = year.length === 2 ? latest - ((latest - Number(year)) % 100) : year;
  const text = `${fullYear}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDay(text) ? text : undefined;
}

/** A spreadsheet keeps a date as the number of days since its epoch. */
export const dayOfSerial = (serial: number): Day => addDays(SERIAL_ZERO, Math.floor(serial));

export function readDay(cell: string | number, order: DateOrder, thisYear: number): Day | undefined {
  const text = datePart(String(cell));
  if (/^[1-7]\d{4}([.,]\d+)?$/.test(text)) return dayOfSerial(Number(text.slice(0, 5)));
  const yearFirst = YEAR_FIRST.exec(text)?.filter(Boolean);
  if (yearFirst) return dayOf(yearFirst[1], yearFirst[2], yearFirst[3], thisYear);
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year)
    return order === 'dayFirst' ? dayOf(year, second, first, thisYear) : dayOf(year, first, second, thisYear);
  const european = DAY_AND_NAME.exec(text);
  if (european) return dayOf(european[3], monthNamed(european[2] ?? ''), european[1], thisYear);
  const american = NAME_AND_DAY.exec(text);
  return american ? dayOf(american[3], monthNamed(american[1] ?? ''), american[2], thisYear) : undefined;
}

/** `03/2026`, `2026-03`, `marzo de 2026`, `mar-26`, or a day, which is how a spreadsheet keeps a month. */
export function readMonth(cell: string | number, thisYear: number): Month | undefined {
  const day = [cell, `1 ${cell}`, `${cell}-01`]
    .map((text) => readDay(text, 'dayFirst', thisYear))
    .find(Boolean);
  return day && monthOf(day);
}

/** For a birthday and the like: a two-digit year is the latest that has come. */
export function readPastDay(cell: string | number, order: DateOrder, today: Day): Day | undefined {
  const latestYear = yearOf(today) - YEARS_AHEAD;
  const day = readDay(cell, order, latestYear);
  return day && day > today ? readDay(cell, order, latestYear - 1) : day;
}

/** The one order in which this text is a date, if only one is. */
export function dateOrderOf(text: string): DateOrder | undefined {
  const [, first, second] = (YEAR_LAST.exec(datePart(text)) ?? []).map(Number);
  if (!first || !second || first > 31 || second > 31 || first > 12 === second > 12) return undefined;
  return first > 12 ? 'dayFirst' : 'monthFirst';
}

/** `20:30`, `8:30 pm`, `20.30 h`, or the time of a date. */
export function readTime(text: string): string | undefined {
  const [, hours, minutes, half] =
    /^(?:\d{4}-\d\d-\d\d )?(\d{1,2})[:.h](\d\d)(?::00)?\s*(?:h|([ap])\.?\s?m\.?)?$/i.exec(text) ?? [];
  if (!hours || Number(hours) > 23 || Number(minutes) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}
