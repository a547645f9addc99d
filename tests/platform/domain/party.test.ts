import { expect, test } from 'vitest';
import { COUNTRY_CODES, countryName, countryNamed } from '@platform/domain/countries';
import { LOCALES } from '@platform/domain/locales';
import { countryOf, invoiceTaxIds, specialTerritoryOf, vatNumberOf, zoneOf } from '@platform/domain/party';
import { splitPersonName } from '@platform/domain/person-name';

test.each([
  [null, 'B99999039', 'ES', 'spain'],
  ['españa', '00000014Z', 'ES', 'spain'],
  ['Espanya', null, 'ES', 'spain'],
  ['Reino de España', null, 'ES', 'spain'],
  ['Regne d’Espanya', null, 'ES', 'spain'],
  ['Alemaña', null, 'DE', 'eu'],
  ['República Federal de Alemania', null, 'DE', 'eu'],
  ['PAISES BAJOS', null, 'NL', 'eu'],
  ['Mónaco', null, 'MC', 'eu'],
  ['Martinica', null, 'MQ', 'outside'],
  ['Reino Unido', null, 'GB', 'outside'],
  ['EEUU', null, 'US', 'outside'],
  ['mx', null, 'MX', 'outside'],
  [null, 'EL999999999', 'GR', 'eu'],
  [null, 'PLA010101AB1', undefined, undefined],
  ['Atlántida', 'FR99999999999', undefined, undefined],
])('%s with tax ID %s is %s', (country, taxId, code, zone) => {
  expect([countryOf({ country, taxId }), zoneOf({ country, taxId })]).toEqual([code, zone]);
});

test.each(LOCALES)('every name that is shown in %s reads back as its own country', (locale) => {
  const names = COUNTRY_CODES.map((code) => [code, countryName(code, locale)]);
  expect(names.filter(([code, name]) => name === code || countryNamed(name) !== code)).toEqual([]);
});

test('a country is shown in the reader’s language, and other text as it is', () => {
  expect(LOCALES.map((locale) => countryName('Alemanya', locale))).toEqual([
    'Alemania',
    'Alemaña',
    'Germany',
  ]);
  expect(countryName('Atlántida', 'gb')).toBe('Atlántida');
});

test.each([
  ['GR999999990', 'Grecia', 'company', 'EL999999990'],
  ['999999990', 'GR', 'company', 'EL999999990'],
  ['GR999999990', null, 'company', 'EL999999990'],
  ['501964843', 'Portugal', 'company', 'PT501964843'],
  ['PT–501964843', 'Portugal', 'company', 'PT501964843'],
  ['U99999999', 'Austria', 'company', 'ATU99999999'],
  ['XX999999999', 'Francia', 'company', 'FRXX999999999'],
  ['999999999', 'Francia', 'company', undefined],
  ['F99999021', 'Espanya', 'company', 'ESF99999021'],
  ['299999990', 'Portugal', 'person', undefined],
  ['PT299999990', 'Portugal', 'person', 'PT299999990'],
  ['N9999999A', 'Austria', 'company', undefined],
  ['DE999999999', 'México', 'company', undefined],
])('the VAT number of %s in %s, a %s, is %s', (taxId, country, entityType, number) => {
  expect(vatNumberOf({ taxId, country, entityType })).toBe(number);
});

test('only an invoice to an EU business states both IDs as VAT numbers', () => {
  const to = (taxId, country) => Object.values(invoiceTaxIds({ taxId: 'F99999021' }, { taxId, country }));
  expect(to('501964843', 'PT')).toEqual(['ESF99999021', 'PT501964843']);
  expect(to('B99999039', null)).toEqual(['F99999021', 'B99999039']);
  expect(to(null, 'US')).toEqual(['F99999021', null]);
});

test.each([
  [{ postalCode: '35001' }, 'canaries'],
  [{ postalCode: '38001', country: 'Espanya' }, 'canaries'],
  [{ postalCode: '51001' }, 'ceuta'],
  [{ province: 'Melilla' }, 'melilla'],
  [{ postalCode: '36201', province: 'Las Palmas' }, undefined],
  [{ postalCode: '35000', country: 'FR' }, undefined],
])('%o is in the territory %s', (address, territory) => {
  expect(specialTerritoryOf(address)).toBe(territory);
});

test.each([
  ['Proba Ríos, Ana María', 'Ana María', 'Proba', 'Ríos'],
  ['Jordi Puig i Proba', 'Jordi', 'Puig', 'Proba'],
  ['José Luis Proba', 'José Luis', 'Proba', null],
  ['Ana Proba Ríos', 'Ana', 'Proba', 'Ríos'],
  ['María del Carmen Proba', 'María del Carmen', 'Proba', null],
  ['María José de la Fuente Núñez', 'María José', 'de la Fuente', 'Núñez'],
  ['Xoán Ortega y Proba', 'Xoán', 'Ortega', 'Proba'],
  ['Ana Manuel', 'Ana', 'Manuel', null],
  ['Uxía', 'Uxía', null, null],
])('%s is split into %s, %s and %s', (name, ...parts) => {
  expect(Object.values(splitPersonName(name))).toEqual(parts);
});
