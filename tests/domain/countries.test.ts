import { expect, test } from 'vitest';
import { countryOf } from '@server/countries';

test.each([
  [null, 'B99999039', 'ESP', true],
  ['españa', '00000014Z', 'ESP', true],
  ['Alemaña', null, 'DEU', true],
  ['PAISES BAJOS', null, 'NLD', true],
  ['Reino Unido', null, 'GBR', false],
  ['EEUU', null, 'USA', false],
  ['mx', null, 'MEX', false],
  [null, 'EL999999999', 'GRC', true],
  ['Atlántida', 'FR99999999999', undefined, undefined],
])('%s with tax ID %s is %s', (country, taxId, alpha3, inEu) => {
  const found = countryOf({ country, taxId });
  expect([found?.alpha3, found?.inEu]).toEqual([alpha3, inEu]);
});
