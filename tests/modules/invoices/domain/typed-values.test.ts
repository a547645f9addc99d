import { expect, test } from 'vitest';
import { parseDay } from '@platform/domain/dates';
import { socialSecurityWarnings } from '@platform/domain/social-security-number';
import { cleanValue } from '@platform/domain/validation/clean-value';

test.each([
  ['taxId', 'B–99999039', 'B99999039'],
  ['taxId', '\u200eb\u00a099.999.039\u200b', 'B99999039'],
  ['taxId', 'N.I.F.: ES B99999039', 'B99999039'],
  ['taxId', 'NIF/CIF B99999039', 'B99999039'],
  ['taxId', '501964843.0', '501964843'],
  ['taxId', 'VAT010101AB1', 'VAT010101AB1'],
  ['iban', 'IBAN: ES91\u00a02100–0418\u202f4502 0005 1332\u2069', 'ES9121000418450200051332'],
  ['iban', '2100 0418 45 0200051332', 'ES9121000418450200051332'],
  ['phone', '\u202a+34\u00a0932‑11‑22‑33\u202c', '+34 932-11-22-33'],
  ['phone', '930000001.0', '930000001'],
  ['phone', '93.000.00.00', '93.000.00.00'],
  ['phone', '(+34) ９３２ 112 233', '+34 932 112 233'],
  ['phone', 'Tel.: 932 11 22 33', '932 11 22 33'],
  ['phone', 'tel:+34932112233', '+34932112233'],
  ['email', 'Ana Proba <Ana@Example.org>', 'ana@example.org'],
  ['email', 'mailto:ana@example.org?subject=Ola', 'ana@example.org'],
  ['email', '\ufeffana@example.org;', 'ana@example.org'],
  ['postalCode', 'C.P. 15703\u200b', '15703'],
  ['text', 'Son – luz', 'Son – luz'],
])('the %s %j is stored as %s', (kind, pasted, stored) => {
  expect(cleanValue(kind, pasted)).toBe(stored);
});

test.each([
  ['3/4/68', '1968-04-03'],
  ['3/4/05', '2005-04-03'],
  ['26/12/26', '2026-12-26'],
  ['27/12/26', '1926-12-27'],
  ['3/4/2068', '2068-04-03'],
])('%s, for a day no later than 26/12/2026, is %s', (typed, day) => {
  expect(parseDay(typed, '2026-12-26')).toBe(day);
});

test.each([
  ['28/12345678/40', 0],
  ['28 01234567 42', 0],
  ['280123456785', 0],
  ['28/12345678/41', 1],
  [null, 0],
])('the Social Security number %s draws %i warnings', (number, count) => {
  expect(socialSecurityWarnings(number)).toHaveLength(count);
});
