import { addDays, yearOf, type Day } from './dates';

export const QUARTERS = [1, 2, 3, 4] as const;
export const QUARTER_NAMES = ['first', 'second', 'third', 'fourth'] as const;

export interface Quarter {
  year: number;
  /** 1 to 4. */
  quarter: number;
}

export interface Period {
  from: Day;
  to: Day;
}

export const quarterOf = (day: Day): Quarter => ({
  year: yearOf(day),
  quarter: Math.ceil(Number(day.slice(5, 7)) / 3),
});

export function shiftQuarter({ year, quarter }: Quarter, by: number): Quarter {
  const count = year * 4 + quarter - 1 + by;
  return { year: Math.floor(count / 4), quarter: (count % 4) + 1 };
}

const firstDay = ({ year, quarter }: Quarter): Day =>
  `${year}-${String(quarter * 3 - 2).padStart(2, '0')}-01`;

export const periodOf = (quarter: Quarter): Period => ({
  from: firstDay(quarter),
  to: addDays(firstDay(shiftQuarter(quarter, 1)), -1),
});

export const periodOfYear = (year: number): Period => ({ from: `${year}-01-01`, to: `${year}-12-31` });

export const isWithin = (day: Day, { from, to }: Period): boolean => from <= day && day <= to;

/** The returns are filed in the month after a quarter ends, so until then that is the quarter on the desk. */
export const quarterAtHand = (today: Day): Quarter =>
  shiftQuarter(quarterOf(today), Number(today.slice(5, 7)) % 3 === 1 ? -1 : 0);
