import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { splitAtPhones } from '@modules/routesheets/domain/phones';
import { dayOfStop, inOrder } from '@modules/routesheets/domain/schedule';
import { instantOf } from '@platform/domain/dates';
import { lastDayOf, shiftMonth, weekdayOf } from '@platform/domain/months';

const at = (time: string, day: string | null = null) => ({ time, day });

describe('the order of stops', () => {
  test("01:30 comes after the evening's 20:00, however they were typed", () => {
    const night = ['06:00', '09:15', '20:00', '23:59', '00:00', '01:30', '05:59'];
    fc.assert(
      fc.property(fc.shuffledSubarray(night, { minLength: night.length }), (typed) => {
        expect(
          inOrder(
            '2026-12-31',
            typed.map((time) => at(time)),
          ).map(({ time }) => time),
        ).toEqual(night);
      }),
      { seed: 4, numRuns: 50 },
    );
    expect(dayOfStop('2026-12-31', at('01:30'))).toBe('2027-01-01');
  });

  test('a stated day wins, for an early start or the morning after', () => {
    const stops = [at('10:00', '2026-10-18'), at('01:30'), at('20:00'), at('05:00', '2026-10-17')];
    expect(inOrder('2026-10-17', stops).map(({ time }) => time)).toEqual([
      '05:00',
      '20:00',
      '01:30',
      '10:00',
    ]);
  });
});

test.each([
  ['2026-07-10', '20:00', 'Europe/Madrid', '2026-07-10T18:00'],
  ['2026-01-10', '00:30', 'Europe/Madrid', '2026-01-09T23:30'],
  ['2026-07-10', '20:00', 'Atlantic/Canary', '2026-07-10T19:00'],
  // The clocks go back at 03:00 on 25 October 2026, and forward at 02:00 on 29 March.
  ['2026-10-25', '01:30', 'Europe/Madrid', '2026-10-24T23:30'],
  ['2026-10-25', '03:30', 'Europe/Madrid', '2026-10-25T02:30'],
  ['2026-03-29', '01:30', 'Europe/Madrid', '2026-03-29T00:30'],
  ['2026-03-29', '02:30', 'Europe/Madrid', '2026-03-29T01:30'],
])('%s %s in %s is %s UTC', (day, time, zone, utc) => {
  expect(instantOf(day, time, zone).toISOString()).toBe(`${utc}:00.000Z`);
});

test('phone numbers are told from postal codes, dates and references', () => {
  const text =
    'Sala: 600 000 021, 27002 Lugo. Porto +351 220 000 000 (17/10/2026), ref. 6000000210, 981000000';
  const parts = splitAtPhones(text);
  expect(parts.filter((_, index) => index % 2)).toEqual(['600 000 021', '+351 220 000 000', '981000000']);
  expect(parts.join('')).toBe(text);
});

test('months cross years and know leap days', () => {
  expect([shiftMonth('2026-01', -1), shiftMonth('2026-12', 1), shiftMonth('2026-10', -11)]).toEqual([
    '2025-12',
    '2027-01',
    '2025-11',
  ]);
  expect([lastDayOf('2028-02'), lastDayOf('2026-02'), lastDayOf('2026-12')]).toEqual([
    '2028-02-29',
    '2026-02-28',
    '2026-12-31',
  ]);
  expect([weekdayOf('2026-10-05'), weekdayOf('2026-10-11')]).toEqual([0, 6]);
});
