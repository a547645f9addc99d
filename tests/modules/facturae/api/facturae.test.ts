import { spawnSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { installCertificate } from '@support/certificate';
import {
  addProducer,
  issueCorrective,
  issueInvoice,
  line,
  openOffice,
  OWN_IBAN,
  xmlReader,
} from '@support/office';
import { needsProgram, schemaErrors } from '@support/official-files';

const app = useApp();
const SCHEMA = 'facturae-3.2.2/Facturaev3_2_2.xsd';
const DIR3 = { dir3Accounting: 'L01999991', dir3Managing: 'l01999992', dir3Processing: 'LA0099993' };
const AWKWARD = 'R&D; "son" <luz> ]]> 🎭\r\nsegunda\tliña\u2028\u0085fin';
const fetchFile = (invoice, who = app.admin) => who.get(`/api/invoices/${invoice.id}/facturae`);
const read = async (invoice) => xmlReader((await fetchFile(invoice)).bytes);
const made = {};
let town;

beforeAll(async () => {
  await openOffice(app);
  town = await addProducer(app, { name: 'Concello d’A Coruña & <Bergantiños>', taxId: 'P9999901C', ...DIR3 });
  made.withheld = await issueInvoice(app, town, [line(64_000, { vatRate: 10, description: AWKWARD })], {
    retentionRate: 15,
    customerReference: 'EXP 2026/14',
    serviceDate: '2026-10-03',
  });
  made.mixed = await issueInvoice(app, town, [
    line(27, { quantity: 37.5 }),
    line(1_003, { quantity: 3, discountRate: 12.5 }),
    line(40_000, { exemption: 'exempt_education' }),
  ]);
  made.corrective = await issueCorrective(app, made.withheld, {
    reason: 'Choiva & vento',
    cause: 'price_or_law',
  });
  const person = { name: 'María José de la Fuente Núñez', taxId: '00000014Z', postalCode: '38001' };
  made.toPerson = await issueInvoice(app, await addProducer(app, person), [line(2_150)]);
  const abroad = {
    name: 'Ã'.repeat(120),
    taxId: '999999990',
    country: 'Portugal',
    postalCode: '4000-001',
    city: 'Porto',
  };
  made.abroad = await issueInvoice(app, await addProducer(app, abroad), [
    line(90_000, { exemption: 'eu_services' }),
  ]);
  made.plainCorrective = await issueCorrective(app, made.toPerson, {
    reason: 'Concurso',
    cause: 'insolvency',
  });
});

test('every kind of invoice passes the official schema', async (context) => {
  const files = await Promise.all(
    Object.values(made).map(async (invoice) => (await fetchFile(invoice)).bytes),
  );
  expect(await schemaErrors(context, SCHEMA, ...files)).toEqual([]);
  const broken = String(files[0]).replace('<Modality>I', '<Modality>X');
  expect(await schemaErrors(context, SCHEMA, broken)).not.toEqual([]);
});

test('carries the parties, the retention, the three centres and where to pay', async () => {
  const at = await read(made.withheld);
  expect(at('CorporateName')).toEqual(['Són & Luz <Ría>, S. Coop.', 'Concello d’A Coruña & <Bergantiños>']);
  expect(at('ItemDescription')).toEqual([AWKWARD]);
  expect(at('InvoiceHeader/InvoiceNumber')).toEqual([made.withheld.code]);
  expect(at('Invoice/TaxesWithheld/Tax')).toEqual([['04', '15.00', '640.00', '96.00'].join('')]);
  expect(at('InvoiceTotals/*')).toEqual(['640.00', '640.00', '64.00', '96.00', '608.00', '608.00', '608.00']);
  expect(at('CentreCode')).toEqual(['L01999991', 'L01999992', 'LA0099993']);
  expect(at('RoleTypeCode')).toEqual(['01', '02', '03']);
  expect([...at('FileReference'), ...at('OperationDate'), ...at('IBAN')]).toEqual([
    'EXP 2026/14',
    '2026-10-03',
    OWN_IBAN,
  ]);
});

test('lines, discounts and rates add up to the cent', async () => {
  const at = await read(made.mixed);
  expect(at('TotalCost')).toEqual(['10.13', '30.09', '400.00']);
  expect(at('DiscountAmount')).toEqual(['3.76']);
  expect(at('GrossAmount')).toEqual(['10.13', '26.33', '400.00']);
  expect(at('Invoice/TaxesOutputs/Tax/TaxableBase')).toEqual(['36.46', '400.00']);
  expect(at('Invoice/TaxesOutputs/Tax/TaxAmount')).toEqual(['7.66', '0.00']);
  expect(at('InvoiceTotal')).toEqual(['444.12']);
  expect(at('SpecialTaxableEventCode')).toEqual(['01']);
  expect(at('LegalReference')).toEqual([expect.stringContaining('20')]);
});

test('a corrective names its original and negates it, without a negative zero', async () => {
  const at = await read(made.corrective);
  expect(at('InvoiceClass')).toEqual(['OR']);
  expect(at('Corrective/InvoiceNumber')).toEqual([made.withheld.code]);
  expect([...at('ReasonCode'), ...at('CorrectionMethod'), ...at('TaxPeriod/*')]).toEqual([
    '16',
    '02',
    '2026-10-01',
    '2026-12-31',
  ]);
  expect([...at('TotalTaxesWithheld'), ...at('InvoiceTotal')]).toEqual(['-96.00', '-608.00']);
  const insolvency = await read(made.plainCorrective);
  expect([...insolvency('ReasonCode'), ...insolvency('TotalTaxesWithheld')]).toEqual(['85', '0.00']);
});

test('a person has a name and surnames, and a foreign company a country code', async () => {
  const person = await read(made.toPerson);
  expect(person('Individual/*').slice(0, 3)).toEqual(['María José', 'de la Fuente', 'Núñez']);
  const company = await read(made.abroad);
  expect(company('BuyerParty/TaxIdentification/*')).toEqual(['J', 'U', 'PT999999990']);
  expect(company('SellerParty/TaxIdentification/*')).toEqual(['J', 'R', 'ESF99999021']);
  expect(person('TaxIdentificationNumber')).toEqual(['F99999021', '00000014Z']);
  expect(company('OverseasAddress/*').slice(1)).toEqual(['4000-001 Porto', 'Porto', 'PRT']);
});

test('the first letters of a tax ID are a country only in a VAT number', async () => {
  const invoiceTo = async (values) => issueInvoice(app, await addProducer(app, values), [line(100)]);
  const mexican = await read(await invoiceTo({ country: 'México', taxId: 'PLA010101AB1' }));
  expect(mexican('BuyerParty/TaxIdentification/*')).toEqual(['J', 'E', 'PLA010101AB1']);
  expect(mexican('OverseasAddress/CountryCode')).toEqual(['MEX']);
  const registered = await read(await invoiceTo({ country: 'Alemania', taxId: 'PT999999990' }));
  expect(registered('BuyerParty/TaxIdentification/*')).toEqual(['J', 'U', 'PT999999990']);
});

test('DIR3 codes may be completed after the issue, but nothing else follows the contact', async () => {
  const council = await addProducer(app, { name: 'Concello', taxId: 'P9999901C', dir3Managing: 'L01999992' });
  const invoice = await issueInvoice(app, council, [line(10_000)]);
  expect(await fetchFile(invoice)).toMatchObject({
    status: 409,
    body: { errorCode: 'facturae_dir3_incomplete' },
  });
  await app.admin.update('contacts', council.id, { ...DIR3, name: 'Renamed' });
  const at = await read(invoice);
  expect([at('CentreCode').length, at('CorporateName')[1]]).toEqual([3, 'Concello']);
});

test('a draft is refused with its cause', async () => {
  const draft = await app.admin.create('invoices', { producerId: town.id, concept: 'x', lines: [line(1)] });
  expect((await fetchFile(draft)).body.errorCode).toBe('facturae_not_issued');
});

test('is open to whoever may read the invoice, and to nobody else', async () => {
  const project = await app.admin.create('projects', { name: 'Xira', members: [{ userId: app.user.id }] });
  const invoice = await issueInvoice(app, town, [line(100)], { projectId: project.id });
  const readers = [app.editor, app.partner, app.user, app.user2, app.guest];
  const answers = await Promise.all(readers.map((who) => fetchFile(invoice, who)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 404, 401]);
});

test('without a certificate it says that it is unsigned', async () => {
  const { bytes, headers } = await fetchFile(made.mixed);
  expect(headers['content-disposition']).toContain('-sin-firmar.xml');
  expect(String(bytes)).toContain('<!-- Factura sin firmar.');
  expect(await app.editor.read('/api/facturae/signing')).toEqual({ signed: false });
});

test('under VERI*FACTU it carries the address of its QR code', async (context) => {
  await app.admin.configure('verifactu', { mode: 'test', makerName: 'Exemplo', makerTaxId: 'B99999039' });
  const invoice = await issueInvoice(app, town, [line(100_000)], { retentionRate: 15 });
  await app.admin.configure('verifactu', { mode: 'off' });
  const { bytes } = await fetchFile(invoice);
  expect(xmlReader(bytes)('InvoiceAdditionalInformation')).toEqual([
    `https://prewww2.aeat.es/wlpl/TIKE-CONT/ValidarQR?nif=F99999021&numserie=${invoice.code}&fecha=07-10-2026&importe=1210.00`,
  ]);
  expect(await schemaErrors(context, SCHEMA, bytes)).toEqual([]);
});

describe('with a certificate', () => {
  let certificate;
  beforeAll(async () => void (certificate = await installCertificate(app, { until: '2040-01-01' })));

  /** xmlsec1 shares no code with the signer. It takes the key from the file, and trusts only the made-up authority. */
  function verifiedByXmlsec(xml) {
    const cwd = mkdtempSync(join(tmpdir(), 'tramoia-xsig-'));
    writeFileSync(join(cwd, 'invoice.xsig'), xml);
    writeFileSync(join(cwd, 'ca.pem'), certificate.ca);
    const command =
      '--verify --enabled-reference-uris empty,same-doc --trusted-pem ca.pem --id-attr:Id SignedProperties';
    const { status, stdout, stderr } = spawnSync('xmlsec1', [...command.split(' '), 'invoice.xsig'], { cwd });
    rmSync(cwd, { recursive: true });
    return { valid: status === 0, report: `${stdout}${stderr}` };
  }

  test('xmlsec1 verifies the signature, and notices a changed amount or signing time', async (context) => {
    needsProgram(context, 'xmlsec1');
    for (const invoice of [made.withheld, made.corrective]) {
      const signed = String((await fetchFile(invoice)).bytes);
      expect(verifiedByXmlsec(signed)).toEqual({ valid: true, report: expect.stringContaining('3/3') });
      expect(verifiedByXmlsec(signed.replace('608.00', '609.00')).valid).toBe(false);
      expect(verifiedByXmlsec(signed.replace('SigningTime>2026', 'SigningTime>2025')).valid).toBe(false);
    }
  });

  test('the signed file still passes the schema', async (context) => {
    expect(await schemaErrors(context, SCHEMA, (await fetchFile(made.withheld)).bytes)).toEqual([]);
  });

  test('the signature names the policy, the role and the certificate, and holds no key', async () => {
    const { bytes, headers } = await fetchFile(made.mixed);
    const at = xmlReader(bytes);
    const holder = new X509Certificate(certificate.cert);
    expect(headers['content-disposition']).toContain(`${made.mixed.code}.xsig`);
    expect(at('SigPolicyId/Identifier')[0]).toMatch(/politica_de_firma_formato_facturae_v3_1\.pdf$/);
    expect(at('SigPolicyHash/DigestValue')).toEqual(['Ohixl6upD6av8N7pEvDABhEL6hM=']);
    expect(at('ClaimedRole')).toEqual(['emisor']);
    expect(new Date(at('SigningTime')[0])).toEqual(new Date('2026-10-07T10:00:00Z'));
    expect(at('CertDigest/DigestValue')).toEqual([createHash('sha256').update(holder.raw).digest('base64')]);
    expect(at('IssuerSerial/*')).toEqual([
      'CN=AC Representación Inventada,O=Fábrica Inventada\\, S.A.,C=ES',
      BigInt(`0x${holder.serialNumber}`).toString(),
    ]);
    expect(at('KeyInfo')).toEqual([holder.raw.toString('base64')]);
    expect(await app.editor.read('/api/facturae/signing')).toEqual({ signed: true });
  });

  test('once it has expired, files go out unsigned again', async () => {
    app.setNow('2040-01-02T10:00:00Z');
    expect((await fetchFile(made.mixed)).headers['content-disposition']).toContain('-sin-firmar.xml');
    expect(await app.editor.read('/api/facturae/signing')).toEqual({ signed: false });
  });
});
