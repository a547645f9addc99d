import { beforeAll, expect, test } from 'vitest';
import { facturaeElement } from '@modules/facturae/server/facturae-xml';
import { COUNTRY_CODES } from '@platform/domain/countries';
import { xmlDocument } from '@platform/server/xml';
import { useApp } from '@support/app';
import { addProducer, issueCorrective, issueInvoice, line, openOffice, xmlReader } from '@support/office';
import { schemaErrors } from '@support/official-files';

const app = useApp();
const SCHEMA = 'facturae-3.2.2/Facturaev3_2_2.xsd';
const fetchFile = ({ id }) => app.admin.get(`/api/invoices/${id}/facturae`);
const read = async (invoice) => xmlReader((await fetchFile(invoice)).bytes);
const invoiceTo = async (values) => issueInvoice(app, await addProducer(app, values), [line(100)]);
const issue = ({ id }) => app.admin.post(`/api/invoices/${id}/issue`, {});
const warningCodes = async ({ id }) =>
  (await app.admin.read(`/api/invoices/${id}/warnings`)).map(({ code }) => code);

async function draftTo(values) {
  const { id } = await addProducer(app, values);
  return app.admin.create('invoices', { producerId: id, concept: 'Concerto', lines: [line(100)] });
}

/** An invoice as 0.1.0 could lock it, with a customer that is refused today. */
async function lockedWith(producer, changes) {
  const model = await issueInvoice(app, producer, [line(100)]);
  const { id, ...row } = await app.services.db
    .selectFrom('invoices')
    .selectAll()
    .where('id', '=', model.id)
    .executeTakeFirstOrThrow();
  const frozen = {
    ...model.customer,
    givenName: undefined,
    firstSurname: undefined,
    secondSurname: undefined,
  };
  const customer = JSON.stringify({ ...frozen, ...changes });
  return app.services.db
    .insertInto('invoices')
    .values({ ...row, series: 'OLD', number: id, code: `OLD-${id}`, customer })
    .returning('id')
    .executeTakeFirstOrThrow();
}

beforeAll(() => openOffice(app));

test.each(['Espanya', 'Reino de España', 'ES'])(
  '%s is Spain, and is kept as it was sent',
  async (country) => {
    const invoice = await invoiceTo({ country });
    expect(invoice.customer.country).toBe(country);
    expect((await read(invoice))('BuyerParty/TaxIdentification/*')).toEqual(['J', 'R', 'B99999039']);
  },
);

test.each([
  ['GR999999990', 'Grecia', 'EL999999990'],
  ['501964843', 'PT', 'PT501964843'],
])('%s in %s is written %s', async (taxId, country, written) => {
  const at = await read(await invoiceTo({ taxId, country }));
  expect(at('TaxIdentificationNumber')).toEqual(['ESF99999021', written]);
});

test.each([
  [{ country: 'Atlántida' }, 'country_unknown'],
  [{ taxId: 'PLA010101AB1' }, 'country_unknown'],
  [{ country: 'AQ' }, 'facturae_unknown_country'],
  [{ country: 'US', taxId: '12' }, 'facturae_party_incomplete'],
  [{ country: 'FR', taxId: null }, 'producer_data_missing'],
])('%o is raised on the draft, which stays one until the contact is mended', async (values, code) => {
  const draft = await draftTo(values);
  expect(await warningCodes(draft)).toContain(code);
  expect(await issue(draft)).toMatchObject({ status: 409, body: { errorCode: code } });
  await app.admin.update('contacts', draft.producerId, { country: 'MX', taxId: 'PLA010101AB1' });
  expect((await fetchFile((await issue(draft)).body)).status).toBe(200);
});

test('a customer outside the EU needs no tax ID, and the draft says that there will be no Facturae', async () => {
  const draft = await draftTo({ country: 'US', taxId: null, postalCode: null });
  expect(await warningCodes(draft)).toContain('facturae_no_tax_id');
  const { body: invoice } = await issue(draft);
  expect(invoice.status).toBe('issued');
  expect((await fetchFile(invoice)).body.errorCode).toBe('facturae_no_tax_id');
  expect((await issueCorrective(app, invoice)).customer.taxId).toBeNull();
});

test('a draft warns of DIR3 codes that are only partly filled in', async () => {
  expect(await warningCodes(await draftTo({ dir3Managing: 'L01999992' }))).toEqual([
    'facturae_dir3_incomplete',
  ]);
});

test('every country but Antarctica passes the schema, and so do long texts and codes', async (context) => {
  const long = `🎭${'x'.repeat(129)}`;
  const invoice = await invoiceTo({ name: long, address: long, city: long });
  const files = COUNTRY_CODES.filter((code) => code !== 'AQ').map((country) =>
    xmlDocument(facturaeElement({ invoice: { ...invoice, customer: { ...invoice.customer, country } } })),
  );
  const original = { ...invoice, code: 'FACTURA-ANTERIOR-2025-000123' };
  const corrective = xmlDocument(facturaeElement({ invoice, original }));
  expect(xmlReader(corrective)('Corrective/*').slice(0, 2)).toEqual(['ANTERIOR-2025-000123', 'FACTURA-']);
  expect(xmlReader(corrective)('CorporateName')[1]).toHaveLength(80);
  expect(await schemaErrors(context, SCHEMA, corrective, ...files)).toEqual([]);
});

test('an invoice locked with a country as free text has its Facturae, at worst once the contact is mended', async () => {
  const producer = await addProducer(app);
  const catalan = await read(await lockedWith(producer, { country: 'Espanya' }));
  expect(catalan('AddressInSpain/CountryCode')).toEqual(['ESP', 'ESP']);

  const mistyped = await lockedWith(producer, { country: 'Frnacia' });
  await app.admin.update('contacts', producer.id, { country: 'Frnacia' });
  expect((await fetchFile(mistyped)).body.errorCode).toBe('facturae_unknown_country');
  await app.admin.update('contacts', producer.id, { country: 'FR' });
  expect((await read(mistyped))('OverseasAddress/CountryCode')).toEqual(['FRA']);
});

test('the rule prefills a person’s name, and a correction outlasts it', async () => {
  const person = await addProducer(app, { name: 'Proba Ríos, Ana María', taxId: '00000014Z' });
  const partsAfter = async (changes) => {
    const { givenName, firstSurname, secondSurname } = await app.admin.update('contacts', person.id, changes);
    return [givenName, firstSurname, secondSurname];
  };
  expect(person).toMatchObject({ givenName: 'Ana María', firstSurname: 'Proba', secondSurname: 'Ríos' });
  expect(await partsAfter({ name: 'Ana Luz Proba' })).toEqual(['Ana', 'Luz', 'Proba']);
  const old = await lockedWith(person, {});
  await partsAfter({ givenName: 'Ana Luz', firstSurname: 'Proba', secondSurname: null });
  expect((await read(old))('BuyerParty/Individual/FirstSurname')).toEqual(['Proba']);
  expect(await partsAfter({ name: 'ANA LUZ PROBA' })).toEqual(['Ana Luz', 'Proba', null]);

  const invoice = await issueInvoice(app, person, [line(100)]);
  expect(await partsAfter({ name: 'Jordi Puig i Proba' })).toEqual(['Jordi', 'Puig', 'Proba']);
  expect((await read(invoice))('Individual/*').slice(0, 2)).toEqual(['Ana Luz', 'Proba']);
  expect(await partsAfter({ name: 'Proba, S.L.', taxId: 'B99999039' })).toEqual([null, null, null]);
});

test('a corrective for a bad debt has VAT and no amount, in its lines as in its totals', async (context) => {
  const lines = [line(100_000), line(50_000, { vatRate: 10 })];
  const original = await issueInvoice(app, await addProducer(app), lines, { retentionRate: 15 });
  const { bytes } = await fetchFile(
    await issueCorrective(app, original, { reason: 'Impago', cause: 'bad_debt' }),
  );
  const at = xmlReader(bytes);
  expect([at('TotalCost'), at('GrossAmount')]).toEqual([
    ['0.00', '0.00'],
    ['0.00', '0.00'],
  ]);
  expect(at('InvoiceLine/TaxesOutputs/Tax/TaxAmount')).toEqual(['-210.00', '-50.00']);
  expect([at('TaxesWithheld'), at('TotalGrossAmount'), at('InvoiceTotal')]).toEqual([
    [],
    ['0.00'],
    ['-260.00'],
  ]);
  expect(await schemaErrors(context, SCHEMA, bytes)).toEqual([]);
});

test('a service in the Canaries is not subject, and its customer is still resident', async (context) => {
  const producer = await addProducer(app, { postalCode: '38001' });
  const invoice = await issueInvoice(app, producer, [line(100, { exemption: 'outside_vat_territory' })]);
  const { bytes } = await fetchFile(invoice);
  const at = xmlReader(bytes);
  expect([at('SpecialTaxableEventCode'), at('ResidenceTypeCode')]).toEqual([['02'], ['R', 'R']]);
  expect(at('LegalReference')[0]).toMatch(/Canarias/);
  expect(await schemaErrors(context, SCHEMA, bytes)).toEqual([]);
});
