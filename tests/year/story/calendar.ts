const DAY_MS = 24 * 60 * 60 * 1000;

export const daysAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const monthOf = (day: string) => day.slice(0, 7);
export const yearOf = (day: string) => Number(day.slice(0, 4));
export const nextMonth = (month: string) => monthOf(daysAfter(`${month}-01`, 31));
export const lastDayOf = (month: string) => daysAfter(`${nextMonth(month)}-01`, -1);

/** Such as `2026-3`. */
export const quarterOf = (day: string) => `${yearOf(day)}-${Math.ceil(Number(day.slice(5, 7)) / 3)}`;

export const lastDayOfQuarter = (quarter: string) =>
  lastDayOf(`${yearOf(quarter)}-${String(Number(quarter.at(-1)) * 3).padStart(2, '0')}`);
