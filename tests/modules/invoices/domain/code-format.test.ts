import { expect, test } from 'vitest';
import { codeIn, formatOfCode, numberIn } from '@modules/invoices/domain/code-format';

test.each([
  ['2026/045', '2026/046'],
  ['45/2026', '46/2026'],
  ['A-26-0099', 'A-26-0100'],
  ['FV260045', 'FV260046'],
  ['20260999', '20261000'],
  ['2026', '2027'],
  ['F 99', 'F 100'],
])('after %s comes %s', (last, next) => {
  const format = formatOfCode(last, 2026);
  expect(codeIn(format, 2026, numberIn(format, 2026, last) + 1)).toBe(next);
});

test('a code with no number, or with signs that a file name cannot hold, has no format', () => {
  expect(['ABC', 'Nº 4'].map((code) => formatOfCode(code, 2026))).toEqual([undefined, undefined]);
});
