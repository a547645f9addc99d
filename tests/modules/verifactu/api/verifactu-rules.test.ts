import { beforeAll, expect, test } from 'vitest';
import { EXEMPTIONS } from '@modules/invoices/domain/vat';
import { writeMessage } from '@modules/verifactu/server/message';
import { writeRegistration } from '@modules/verifactu/server/record-xml';
import { COUNTRY_CODES } from '@platform/domain/countries';
import { translator } from '@platform/server/texts';
import { line, ORGANISATION, PRODUCER, refusal, useBilling } from '@support/billing';
import { schemaErrors } from '@support/official-files';
import { DECLARED, valuesOf } from '@support/tax-agency';

// Nothing here runs the sender.
const app = useBilling();
beforeAll(() => app.admin.configure('verifactu', { mode: 'test', ...DECLARED }));

const customer = async (values) => (await app.admin.create('contacts', { ...PRODUCER, ...values })).id;
const issue = ({ id }) => app.admin.post(`/api/invoices/${id}/issue`);
const warningsOf = async ({ id }) =>
  (await app.admin.read(`/api/invoices/${id}/warnings`)).map(({ code }) => code);
const plain = (xml: string, name: string) =>
  valuesOf(xml, name).map((each) => each.replace(/(<[^>]+>)+/g, ' ').trim());
const messageOf = (xmls: string[]) =>
  writeMessage(
    ORGANISATION,
    xmls.map((xml) => ({ xml })),
  );
async function xmlOf({ id }) {
  const [record] = await app.admin.read(`/api/invoices/${id}/verifactu`);
  return String((await app.admin.get(`/api/verifactu/records/${record.id}/xml`)).bytes);
}
async function expectRefused(draft, code: string) {
  expect(await warningsOf(draft)).toContain(code);
  expect(translator('gb')(`warnings.${code}`)).toMatch(/^(VERI\*FACTU|The tax agency) /);
  expect(JSON.stringify(await refusal(issue(draft)))).toContain(code);
  expect((await app.admin.read(`/api/invoices/${draft.id}`)).status).toBe('draft');
}
async function whileOff(work) {
  await app.admin.configure('verifactu', { mode: 'off' });
  const result = await work();
  await app.admin.configure('verifactu', { mode: 'test' });
  return result;
}

test.each([
  ['Martinica', '12345678900011', 'FR 04 12345678900011'],
  ['AX', '12345678', 'FI 04 12345678'],
  ['SJ', '999999999', 'NO 04 999999999'],
  ['EH', 'A1234', 'QU 04 A1234'],
  ['Grecia', 'GR999999990', '02 EL999999990'],
  ['Portugal', '501964843', '02 PT501964843'],
])('a customer in %s with the tax ID %s goes as %s', async (country, taxId, expected) => {
  const invoice = await app.issued({ producerId: await customer({ country, taxId }) });
  expect(plain(await xmlOf(invoice), 'IDOtro')).toEqual([expected]);
});

test('a service in the Canaries has its own regime, and like exemptions share a line', async () => {
  const exemptions = ['outside_vat_territory', 'eu_services', 'exempt_culture', 'exempt_education'];
  const invoice = await app.issued({ lines: exemptions.map((exemption) => line(1000, { exemption })) });
  expect(plain(await xmlOf(invoice), 'DetalleDesglose')).toEqual([
    '01 01 N2 10.00',
    '01 01 E1 20.00',
    '01 08 N2 10.00',
  ]);
});

test('a bad debt returns only the VAT, as a corrective by difference', async () => {
  const xml = await xmlOf(
    await app.corrective(await app.issued({ lines: [line(100_000)] }), undefined, 'bad_debt'),
  );
  const names = ['TipoFactura', 'TipoRectificativa', 'DetalleDesglose', 'CuotaTotal', 'ImporteTotal'];
  expect(names.flatMap((name) => plain(xml, name))).toEqual([
    'R3',
    'I',
    '01 01 S1 21 0.00 -210.00',
    '-210.00',
    '-210.00',
  ]);
});

test.each([
  ['bad_debt', 'FR', 'FR40303265045', 'verifactu_bad_debt_abroad'],
  ['bad_debt', 'MX', 'XAXX010101000', 'verifactu_bad_debt_abroad'],
  ['insolvency', 'MX', 'XAXX010101000', 'verifactu_insolvency_abroad'],
])('a corrective for %s in %s is refused before it is locked', async (cause, country, taxId, code) => {
  const { id } = await app.issued({ producerId: await customer({ country, taxId }) });
  await expectRefused(await app.admin.act('invoices', id, 'correct', { reason: 'Non paga', cause }), code);
  expect((await app.admin.read(`/api/invoices/${id}`)).correctedCents).toBe(0);
});

test('insolvency is taken for an EU VAT number', async () => {
  const invoice = await app.issued({ producerId: await customer({ country: 'FR', taxId: 'FR40303265045' }) });
  expect(plain(await xmlOf(await app.corrective(invoice, undefined, 'insolvency')), 'TipoFactura')).toEqual([
    'R2',
  ]);
});

test('a customer outside the EU needs a tax ID only under VERI*FACTU, and can be given one for a corrective', async () => {
  const producerId = await customer({ country: 'US', taxId: null });
  const draft = await app.draft({ producerId });
  await expectRefused(draft, 'verifactu_customer_needs_tax_id');
  await whileOff(() => app.admin.act('invoices', draft.id, 'issue'));
  await app.admin.update('contacts', producerId, { taxId: '123456789' });
  expect(plain(await xmlOf(await app.corrective(draft)), 'IDOtro')).toEqual(['US 04 123456789']);
});

test('the draft names the other things that would be rejected', async () => {
  const producerId = await customer({ taxId: ORGANISATION.taxId });
  await expectRefused(await app.draft({ producerId }), 'verifactu_customer_is_issuer');
  await expectRefused(await app.draft({ serviceDate: '2006-10-06' }), 'verifactu_service_too_old');
  await expectRefused(await app.draft({ serviceDate: '2026-10-08' }), 'verifactu_service_after_issue');
});

test("a corrective of another program's invoice leaves out a code, and refuses a rate, that would be rejected", async () => {
  const elsewhere = (code: string, date: string) =>
    app.admin.create('invoices/issued-elsewhere', {
      ...{ code, date, producerId: app.producer.id, concept: 'Luz', taxBaseCents: 10_000, vatRate: 5 },
    });
  const xml = await xmlOf(await app.corrective(await elsewhere('Nº 7', '2024-09-30')));
  expect([plain(xml, 'FacturasRectificadas'), plain(xml, 'TipoImpositivo')]).toEqual([[], ['5']]);
  const { id } = await elsewhere('8', '2024-10-01');
  await expectRefused(
    await app.admin.act('invoices', id, 'correct', { reason: 'x' }),
    'verifactu_rate_not_taken',
  );
});

test('a draft with an earlier date warns that its record would be late', async () => {
  const draft = await app.draft({ date: '2026-09-28' });
  expect(await warningsOf(draft)).toContain('verifactu_late');
  expect(await whileOff(() => warningsOf(draft))).not.toContain('verifactu_late');
  expect(await warningsOf(await app.draft({ date: '2026-10-07' }))).not.toContain('verifactu_late');
});

/** Past the PDF's own check of what can be printed. */
const written = (recipient) =>
  writeRegistration(
    {
      invoice: {
        ...{
          code: 'F1',
          date: '2026-10-07',
          concept: 'x',
          issuer: ORGANISATION,
          taxBaseCents: 0,
          vatCents: 0,
        },
        vatBreakdown: [{ vatRate: 21, exemption: null, baseCents: 0, vatCents: 0 }],
      },
      recipient: { ...PRODUCER, ...recipient },
    },
    {
      settings: DECLARED,
      chain: { issuerTaxId: ORGANISATION.taxId, installation: '1' },
      timestamp: '2026-10-07T12:00:00+02:00',
    },
  ).xml;

test('a name is clipped by UTF-16 units, between characters', () => {
  const nameIn = (name: string) => valuesOf(written({ name }), 'NombreRazon')[0];
  expect(nameIn(`🎭${'a'.repeat(129)}`)).toBe(`🎭${'a'.repeat(118)}`);
  expect(nameIn(`${'a'.repeat(119)}🎭`)).toBe('a'.repeat(119));
});

test('every country that can be picked fits the schema', async (context) => {
  const xmls = COUNTRY_CODES.map((country) => written({ country }));
  expect(xmls.length).toBeGreaterThan(245);
  expect(await schemaErrors(context, 'verifactu/all-soap.xsd', messageOf(xmls))).toEqual([]);
});

test('whatever the party and the lines, a draft warns and is refused, or its record fits the schema', async (context) => {
  let seed = 20_261_007;
  const pick = (options) => options[(seed = (seed * 48_271) % 2_147_483_647) % options.length];
  const countries = [
    null,
    'Espanya',
    'Martinica',
    'GP',
    'XK',
    'GR',
    'PT',
    'FR',
    'MC',
    'GB',
    'US',
    'Atlántida',
  ];
  const taxIds = [null, 'B99999039', 'ESB99999039', '00000014Z', '501964843', 'GR999999990', 'XI999999999'];
  const texts = ['Ana', '<&>"\'', `★${'é'.repeat(199)}`, `😀${'ñ'.repeat(130)}`, ']]>'];
  const everyTreatment = [
    ...[21, 10, 4, 0].map((vatRate) => line(101, { vatRate })),
    ...EXEMPTIONS.map((exemption) => line(101, { exemption })),
  ];
  const lines = [everyTreatment, [line(0)], [line(8_000_000_000)], [line(999), line(-1, { vatRate: 4 })]];
  const xmls = [];
  let refused = 0;
  for (let round = 0; round < 120; round += 1) {
    const contact = await app.admin.post('/api/contacts', {
      ...{
        ...PRODUCER,
        name: pick(texts),
        country: pick(countries),
        entityType: pick(['company', 'person']),
      },
      taxId: pick([...taxIds, '9'.repeat(20), '9'.repeat(21)]),
    });
    if (contact.status === 400) continue;
    const draft = await app.draft({ producerId: contact.body.id, concept: pick(texts), lines: pick(lines) });
    const warnings = await warningsOf(draft);
    const { status, body } = await issue(draft);
    if (status === 200) xmls.push(await xmlOf(draft));
    else {
      refused += 1;
      expect(warnings).toContain(body.errorCode);
    }
  }
  expect([xmls.length > 30, refused > 10]).toEqual([true, true]);
  expect(xmls.flatMap((xml) => valuesOf(xml, 'NombreRazon')).filter(({ length }) => length > 120)).toEqual(
    [],
  );
  expect(await schemaErrors(context, 'verifactu/all-soap.xsd', messageOf(xmls))).toEqual([]);
});
