import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOrderOf, readDay, readTime } from '@platform/domain/spreadsheets/cell-dates';
import {
  decimalMarkOf,
  isAmbiguousNumber,
  readDecimal,
  writeDecimal,
} from '@platform/domain/spreadsheets/cell-numbers';
import { joinChildCells, splitChildCells } from '@platform/domain/spreadsheets/child-cells';
import { columnLetter } from '@platform/domain/spreadsheets/import-report';

test.each([
  ...[
    '03/04/2026',
    '3/4/26',
    '3-4-2026',
    '03.04.2026',
    '2026-04-03',
    '2026/4/3',
    '20260403',
    '46115',
    46115.75,
  ],
  ...['03/04/2026 0:00', '3/4/2026 11:30:00 PM', '2026-04-03T00:00:00.000Z', '2026-04-03T23:30:00+02:00'],
  ...[
    '3 de abril de 2026',
    '03-abr-26',
    '3 Apr 2026',
    'April 3, 2026',
    'venres, 3 de abril de 2026',
    '3rd April 2026',
  ],
])('%s is 3 April', (cell) => expect(readDay(cell, 'dayFirst', 2026)).toBe('2026-04-03'));

test.each(['31/02/2026', '04/23/2026', '2026', '04/2026', 'mañana', '3 xyz 2026', '2026-04-02T22:00:00Z', 7])(
  '%s is no day, or no certain one',
  (cell) => expect(readDay(cell, 'dayFirst', 2026)).toBeUndefined(),
);

test('a two-digit year lies at most ten years ahead', () => {
  expect(['1/1/36', '1/1/37', '1/1/85'].map((text) => readDay(text, 'dayFirst', 2026))).toEqual([
    '2036-01-01',
    '1937-01-01',
    '1985-01-01',
  ]);
});

test('only a day past the twelfth proves the order of a date', () => {
  expect(['03/04/2026', '23/04/2026', '04/23/2026', '23/23/2026', '2026-04-23'].map(dateOrderOf)).toEqual([
    undefined,
    'dayFirst',
    'monthFirst',
    undefined,
    undefined,
  ]);
});

test.each([
  ['20:30', '20:30'],
  ['8:30 p. m.', '20:30'],
  ['12:05 AM', '00:05'],
  ['9.15 h', '09:15'],
  ['late', undefined],
  ['9.79', undefined],
  ['24:30', undefined],
])('the time %s', (text, time) => expect(readTime(text)).toBe(time));

test.each([
  ['1.250,50 €', '1250.50', 'comma'],
  ['€1,250.50', '1250.50', 'point'],
  ['1 250,5 EUR', '1250.5', 'comma'],
  ["1250'50", '1250.50', 'comma'],
  ['(12,50)', '-12.50', 'comma'],
  ['12.50-', '-12.50', 'point'],
  ['1.250.000', '1250000', 'comma'],
  ['0,125', '0.125', 'comma'],
  ['1250', '1250', undefined],
  ['1,25050E+03', '1250.5', undefined],
  ['12,5,0', undefined, undefined],
])('%s reads alike under either mark', (text, decimal, proves) => {
  expect([readDecimal(text, 'comma'), readDecimal(text, 'point'), decimalMarkOf(text)]).toEqual([
    decimal,
    decimal,
    proves,
  ]);
});

test('one mark before three digits is ambiguous, and proves nothing', () => {
  expect(['1.250', '1,250'].map((text) => [isAmbiguousNumber(text), decimalMarkOf(text)])).toEqual([
    [true, undefined],
    [true, undefined],
  ]);
});

test('a typed number loses the noise of a formula', () =>
  expect(readDecimal(0.1 + 0.2, 'comma')).toBe('0.3'));

test('a written number is read back whatever mark the reader expects', () => {
  const marks = fc.constantFrom('comma', 'point');
  fc.assert(
    fc.property(fc.integer({ min: -9_999_999, max: 9_999_999 }), marks, marks, (units, written, expected) => {
      const value = units / 10_000;
      expect(Number(readDecimal(writeDecimal(String(value), written), expected))).toBe(value);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('child rows survive their own separators', () => {
  const value = fc.string({ unit: fc.constantFrom(...'an|;\\\n') }).map((text) => `x${text}x`);
  fc.assert(
    fc.property(fc.array(fc.array(value, { minLength: 1 })), (rows) => {
      expect(splitChildCells(joinChildCells(rows))).toEqual(rows);
    }),
    { seed: 7 },
  );
});

test('columns are lettered as in a spreadsheet', () => {
  expect([0, 25, 26, 51, 52].map(columnLetter)).toEqual(['A', 'Z', 'AA', 'AZ', 'BA']);
});
