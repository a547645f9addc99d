import { expect, test } from 'vitest';
import { expiredCopies } from '@modules/backups/domain/retention';

/** One a day, ending on 15 March 2027. */
const daily = (count: number) =>
  Array.from({ length: count }, (_, age) => ({
    at: new Date(Date.UTC(2027, 2, 15 - age, 0, 5)).toISOString(),
  }));

function keptDays(copies, rule, now: string) {
  const expired = expiredCopies(copies, rule, new Date(now));
  return copies.filter((copy) => !expired.includes(copy)).map(({ at }) => at.slice(0, 10));
}

const march = (...days: number[]) => days.map((day) => `2027-03-${String(day).padStart(2, '0')}`);

test('keeps the last days whole, and the first copy of the last months', () => {
  expect(keptDays(daily(400), { keepDays: 9, keepMonths: 4 }, '2027-03-15T00:06:00Z')).toEqual([
    ...march(15, 14, 13, 12, 11, 10, 9, 8, 7, 1),
    '2027-02-01',
    '2027-01-01',
    '2026-12-01',
  ]);
});

test('a clock that is years ahead leaves the newest seven, and one that is behind deletes nothing', () => {
  const rule = { keepDays: 30, keepMonths: 12 };
  expect(keptDays(daily(40), rule, '2037-01-01T00:00:00Z')).toEqual(march(15, 14, 13, 12, 11, 10, 9));
  expect(keptDays(daily(40), rule, '2017-01-01T00:00:00Z')).toHaveLength(40);
});
