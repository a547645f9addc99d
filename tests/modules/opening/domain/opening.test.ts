import { expect, test } from 'vitest';
import { isBroughtIn } from '@modules/opening';

test('a document made here just after the local midnight of the opening day is news to the earlier books', () => {
  const madeAt = (madeHereAt: string, timeZone = 'Europe/Madrid') =>
    isBroughtIn('2026-06-30', { date: '2026-06-20', madeHereAt }, timeZone);
  expect(madeAt('2026-06-30T21:59:00.000Z')).toBe(true);
  expect(madeAt('2026-06-30T22:30:00.000Z')).toBe(false);
  expect(madeAt('2026-06-30T22:30:00.000Z', 'Atlantic/Canary')).toBe(true);
});
