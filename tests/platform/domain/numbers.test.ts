import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LOCALES } from '@platform/domain/locales';
import { centsToDecimalText, formatMoney, parseCents, parseNumber } from '@platform/domain/numbers';

test.each([
  ['es', '12,5', 1250],
  ['es', '1.250,50', 125050],
  ['es', '1.250', 125000],
  ['es', '12.50', 1250],
  ['es', '1.250.000', 125000000],
  ['es', ' 1 250,5 € ', 125050],
  ['es', '-0,00', 0],
  ['es', ',5', 50],
  ['es-ga', '1,250.50', 125050],
  ['gb', '1,250', 125000],
  ['gb', '1.250,50', 125050],
  ['gb', '12,5', 1250],
  ['gb', '-€4.35', -435],
])('in %s, %j is %i cents', (locale, typed, cents) => {
  expect(parseCents(typed, locale)).toBe(cents);
});

test.each(['', 'abc', '1,2,3', '12.34.5', '1e5', '10,005', '--1', '1.25,0.0'])(
  '%j is no amount in Spanish',
  (typed) => {
    expect(parseCents(typed, 'es')).toBeUndefined();
  },
);

test('a leading zero is never a group of thousands', () => {
  expect(parseNumber('0.125', 'es')).toBe(0.125);
  expect(parseNumber('0,125', 'gb')).toBe(0.125);
});

test('amounts are written as each language does, and zero has no sign', () => {
  expect(LOCALES.map((locale) => formatMoney(-125050, locale))).toEqual([
    '-1.250,50\u00a0€',
    '-1.250,50\u00a0€',
    '-€1,250.50',
  ]);
  expect([-0, 5, -5].map(centsToDecimalText)).toEqual(['0.00', '0.05', '-0.05']);
});

test('any amount reads back from how it is written', () => {
  const property = fc.property(
    fc.integer({ min: -9_999_999_999, max: 9_999_999_999 }),
    fc.constantFrom(...LOCALES),
    (cents, locale) => {
      expect(parseCents(formatMoney(cents, locale), locale)).toBe(cents);
    },
  );
  fc.assert(property, { seed: 1 });
});
