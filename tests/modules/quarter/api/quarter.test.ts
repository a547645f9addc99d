import { unzipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { beforeAll, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { pdfText } from '@support/files';
import {
  addArtist,
  addProducer,
  approvePayslip,
  issueCorrective,
  issueInvoice,
  line,
  openOffice,
} from '@support/office';

const app = useApp();
const THIRD = '?year=2026&quarter=3';
const made = {};

beforeAll(async () => {
  await openOffice(app);
  const mill = await addProducer(app, { name: '=Muíño & Cía' });
  const [culture, sports] = [
    await addProducer(app, { name: 'Concello (Cultura)', taxId: 'P9999901C' }),
    await addProducer(app, { name: 'Concello', taxId: 'P9999901C' }),
  ];
  const porto = await addProducer(app, { name: 'Casa do Porto', taxId: 'PT999999990', country: 'Portugal' });
  const uxia = await addArtist(app, { name: 'Uxía', surname: '../Núñez', dni: '00000014Z' });
  const anton = await addArtist(app, { name: 'Ántón', dni: '00000015S' });
  const pay = (payslip, paidOn: string) => app.admin.act('payrolls', payslip.id, 'pay', { paidOn });

  app.setNow('2026-06-30T10:00:00Z');
  await issueInvoice(app, culture, [line(100_000)]);
  await issueInvoice(app, mill, [line(300_506, { vatRate: 0 })]);
  await pay(await approvePayslip(app, uxia, { date: '2026-06-01' }), '2026-06-30');
  const ofJune = await approvePayslip(app, uxia, { date: '2026-06-29', grossCents: 80_000 });

  // Already the first of July in Madrid.
  app.setNow('2026-06-30T22:30:00Z');
  made.mixed = await issueInvoice(app, sports, [line(150_000), line(20_000, { vatRate: 10 })]);
  app.setNow('2026-09-30T10:00:00Z');
  made.withheld = await issueInvoice(app, mill, [line(64_000, { vatRate: 10 })], { retentionRate: 15 });
  await issueInvoice(app, porto, [line(400_000, { exemption: 'eu_services' })]);
  await issueCorrective(app, await issueInvoice(app, sports, [line(10_000)]));
  await app.admin.create('invoices', { producerId: mill.id, concept: 'Borrador', lines: [line(999)] });
  await pay(ofJune, '2026-07-01');
  await pay(await approvePayslip(app, uxia, { date: '2026-08-01', exemptCents: 2_667 }), '2026-09-30');
  await pay(await approvePayslip(app, anton, { date: '2026-08-01' }), '2026-08-02');
  await approvePayslip(app, anton, { date: '2026-09-01' });
  const voided = await approvePayslip(app, anton, { date: '2026-09-02' });
  await app.admin.act('payrolls', voided.id, 'void', { reason: 'Erro' });

  app.setNow('2026-10-07T10:00:00Z');
  await issueInvoice(app, culture, [line(1_000)]);
});

test('adds up VAT by rate, with correctives apart and drafts left out', async () => {
  const summary = await app.partner.read(`/api/quarter${THIRD}`);
  expect(
    summary.vat.map((row) => [row.isCorrection, row.exemption ?? row.vatRate, row.baseCents, row.vatCents]),
  ).toEqual([
    [false, 21, 160_000, 33_600],
    [false, 10, 84_000, 8_400],
    [false, 'eu_services', 400_000, 0],
    [true, 21, -10_000, -2_100],
  ]);
  expect(summary).toMatchObject({ invoiceCount: 5, retentionCents: 9_600 });
  expect(summary.gaps).toEqual({
    draftInvoices: 1,
    draftPayslips: 0,
    unpaidPayslips: 1,
    unknownWithholding: 0,
  });
});

test('adds up withholdings and allowances by the day they were paid', async () => {
  expect((await app.partner.read(`/api/quarter${THIRD}`)).people).toMatchObject([
    { taxId: '00000015S', payslipCount: 1, grossCents: 18_000, irpfCents: 360, exemptCents: 0 },
    {
      taxId: '00000014Z',
      payslipCount: 2,
      grossCents: 98_000,
      irpfCents: 1_960,
      workerContributionsCents: 3_983,
      exemptCents: 2_667,
    },
  ]);
});

test("adds up each producer's year by tax ID, and marks only those above the threshold", async () => {
  expect((await app.partner.read(`/api/quarter${THIRD}`)).producers).toMatchObject([
    {
      taxId: 'P9999901C',
      quarterCents: [0, 121_000, 203_500, 1_210],
      yearCents: 325_710,
      isOverThreshold: true,
    },
    { taxId: 'B99999039', yearCents: 300_506, leftOutCents: 70_400, isOverThreshold: false },
    { taxId: 'PT999999990', yearCents: 0, leftOutCents: 400_000, isOverThreshold: false },
  ]);
});

test('the workbook says that it is no filing, and its book adds up to its summary', async () => {
  const { bytes } = await app.partner.get(`/api/quarter/xlsx${THIRD}`, { 'accept-language': 'en-GB' });
  const sheets = Object.fromEntries((await readXlsx(bytes)).map(({ sheet, data }) => [sheet, data]));
  function column(sheet: string, heading: string) {
    const [headings, ...rows] = sheets[sheet];
    return rows.map((row) => row[headings.indexOf(heading)]);
  }
  expect(sheets.Notes.flat().join(' ')).toMatch(/303, 111, 190 and 347\. They are not filings/);
  expect(column('Issued invoices', 'Tax base')).toEqual([1_500, 200, 640, 4_000, 100, -100]);
  expect(column('Issued invoices', 'Total')).toEqual([2_035, null, 608, 4_000, 121, -121]);
  expect(column('Issued invoices', 'Name')[2]).toBe('=Muíño & Cía');
  expect(column('Issued invoices', 'Date')[0]).toEqual(new Date('2026-07-01'));
  expect(column('VAT by rate (303)', 'VAT')).toEqual([336, 84, 0, -21]);
  expect(column('Withholdings (111)', 'IRPF withheld')).toEqual([3.6, 19.6]);
  expect(column('Exempt allowances', 'Exempt allowances')).toEqual([26.67]);
  expect(column('Unpaid payslips', 'Net')).toEqual([164.61]);
  expect(column('Year by person (190)', 'Gross')).toEqual([180, 1_160]);
  expect(column('Year by producer (347)', 'Year')).toEqual([3_257.1, 3_005.06, 0]);
});

test('the zip holds the workbook and the PDF of every invoice and payslip in it', async () => {
  const { bytes, headers } = await app.partner.get(`/api/quarter/zip${THIRD}`);
  expect(headers['content-disposition']).toContain('Trimestre 3 de 2026.zip');
  const files = unzipSync(bytes);
  expect(Object.keys(files).map((path) => path.split('/').slice(0, -1).join())).toEqual([
    '',
    ...Array(5).fill('Facturas'),
    ...Array(3).fill('Nóminas'),
  ]);
  expect(await pdfText(files[`Facturas/${made.withheld.code}.pdf`])).toContain('608,00');
  expect(await pdfText(files['Nóminas/2026-08-01 Ántón.pdf'])).toContain('164,61');
});

test('opens on the quarter that is being filed, and takes an empty one', async () => {
  expect(await app.editor.read('/api/quarter')).toMatchObject({ year: 2026, quarter: 3 });
  app.setNow('2027-01-15T10:00:00Z');
  expect(await app.editor.read('/api/quarter')).toMatchObject({ year: 2026, quarter: 4 });
  app.setNow('2027-02-01T10:00:00Z');
  expect(await app.editor.read('/api/quarter')).toMatchObject({
    year: 2027,
    quarter: 1,
    vat: [],
    people: [],
  });
  expect(Object.keys(unzipSync((await app.editor.get('/api/quarter/zip')).bytes))).toHaveLength(1);
  expect((await app.editor.get('/api/quarter?quarter=5')).body.errors).toEqual({ quarter: 'too_large' });
});

test.each(['', '/xlsx', '/zip'])('members and guests cannot open /api/quarter%s', async (path) => {
  expect((await app.user.get(`/api/quarter${path}${THIRD}`)).status).toBe(403);
  expect((await app.guest.get(`/api/quarter${path}${THIRD}`)).status).toBe(401);
});
