import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { useFreshBooks } from '@support/books';
import { pdfText } from '@support/files';
import { addArtist, addProducer, approvePayslip, issueCorrective, issueInvoice, line } from '@support/office';
import { officialPath } from '@support/official-files';
import { boxesOf, payPurchase, readReturn, returnUrl } from '@support/tax-returns';

const { app, books } = useFreshBooks();
const sell = (cents: number, more = {}, customer = books.customer, lineValues = {}) =>
  issueInvoice(app, customer, [line(cents, lineValues)], more);
const addPortuguese = () =>
  addProducer(app, { name: 'Festa, Lda.', taxId: 'PT501964843', country: 'PT', postalCode: '4000-001' });
const checksOf = async (form, period) => (await readReturn(app, form, period)).checks.map(({ code }) => code);

test('an invoice, a van and a freelancer give the 303, and the 111 once the freelancer is paid', async () => {
  await sell(1800_00);
  await books.buy(180_00);
  const fee = await books.buy(378_00, { retentionRate: 15 });
  expect(await boxesOf(app, 303, '2026-4')).toEqual({
    '07': 1800_00,
    '09': 378_00,
    27: 378_00,
    28: 558_00,
    29: 117_18,
    45: 117_18,
    46: 260_82,
    64: 260_82,
    66: 260_82,
    69: 260_82,
    71: 260_82,
  });
  expect(await boxesOf(app, 111, '2026-4')).toEqual({});
  await payPurchase(app, fee, '2026-10-05');
  await payPurchase(
    app,
    await books.buy(500_00, { retentionRate: 19, retentionKind: 'rent' }),
    '2026-10-05',
    510_00,
  );
  expect(await boxesOf(app, 111, '2026-4')).toEqual({
    '07': 1,
    '08': 378_00,
    '09': 56_70,
    28: 56_70,
    30: 56_70,
  });
  expect(await boxesOf(app, 190, '2026')).toEqual({ '01': 1, '02': 378_00, '03': 56_70 });
  const { apart, checks } = await readReturn(app, 111, '2026-4');
  expect([apart.rent, checks]).toEqual([{ baseCents: 500_00, taxCents: 95_00 }, []]);
  const behind = await app.partner.read(`${returnUrl(303, '2026-4', '/documents')}&box=29`);
  expect(behind.items.map(({ cents }) => cents)).toEqual([37_80, 79_38, 105_00]);
});

test('a job of 28 September that is invoiced in October is in the third quarter, here and in the summary', async () => {
  await sell(1000_00, { serviceDate: '2026-09-28' });
  expect([(await boxesOf(app, 303, '2026-3'))[27], await boxesOf(app, 303, '2026-4')]).toEqual([210_00, {}]);
  const vatOf = async (quarter) =>
    (await app.admin.read(`/api/quarter?year=2026&quarter=${quarter}`)).vat.map(({ vatCents }) => vatCents);
  expect([await vatOf(3), await vatOf(4)]).toEqual([[210_00], []]);
});

test("reproduces the agency's worked 303, less the surcharge and the imports", async (context) => {
  const { input, boxes, equivalence_surcharge } = JSON.parse(
    readFileSync(officialPath(context, 'filings/vectors/vat-303-390-2024.json'), 'utf8'),
  ).first_quarter;
  const cents = (euros) => Math.round(euros * 100);
  await app.admin.create('opening-balances', {
    date: '2026-09-30',
    account: '4700',
    debitCents: cents(input.credit_carried_forward),
  });
  await sell(cents(input.domestic_sales_base_at_21));
  await books.buy(cents(input.domestic_purchases_base_at_21));
  await books.buy(cents(input.eu_acquisitions_base_at_21), {
    vatTreatment: 'eu_services',
    supplierId: (await addPortuguese()).id,
  });
  const [surcharge, imports] = [cents(equivalence_surcharge), cents(boxes[33])];
  expect(await boxesOf(app, 303, '2026-4')).toMatchObject({
    ...Object.fromEntries(['09', '11', '29', '37'].map((box) => [box, cents(boxes[box])])),
    27: cents(boxes[27]) - surcharge,
    45: cents(boxes[45]) - imports,
    46: cents(boxes[46]) - surcharge + imports,
    78: 3000_00,
    71: cents(boxes[71]) - surcharge + imports,
  });
});

test('each kind of operation has its box in the 303 and in the 390', async () => {
  const abroad = await addPortuguese();
  await issueCorrective(app, await sell(100_00, {}, books.customer, { vatRate: 10 }));
  await sell(200_00, {}, abroad, { vatRate: 0, exemption: 'eu_services' });
  await sell(300_00, {}, books.customer, { vatRate: 0, exemption: 'outside_vat_territory' });
  await books.buy(400_00, { vatTreatment: 'reverse_charge', deductibleRate: 50 });
  await books.buy(1000_00, { expenseAccount: '217' });
  await books.buy(50_00, { deductibleRate: 0 });
  expect(await boxesOf(app, 303, '2026-4')).toEqual({
    '04': 100_00,
    '06': 10_00,
    12: 400_00,
    13: 84_00,
    14: -100_00,
    15: -10_00,
    27: 84_00,
    28: 400_00,
    29: 42_00,
    30: 1000_00,
    31: 210_00,
    45: 252_00,
    46: -168_00,
    64: -168_00,
    66: -168_00,
    69: -168_00,
    71: -168_00,
    59: 200_00,
    120: 300_00,
  });
  expect(await boxesOf(app, 390, '2026')).toMatchObject({
    47: 84_00,
    49: 42_00,
    614: 210_00,
    64: 252_00,
    86: -168_00,
    97: 168_00,
    103: 200_00,
    110: 300_00,
    108: 500_00,
  });
  expect(await checksOf(303, '2026-4')).toEqual([]);
});

test('a credit goes from quarter to quarter until it is used up', async () => {
  await books.buy(1000_00, { date: '2026-02-01' });
  await sell(400_00, { serviceDate: '2026-08-01' });
  await sell(1000_00);
  expect(await boxesOf(app, 303, '2026-2')).toEqual({ 110: 210_00, 87: 210_00 });
  expect(await boxesOf(app, 303, '2026-3')).toMatchObject({ 110: 210_00, 78: 84_00, 87: 126_00 });
  expect(await boxesOf(app, 303, '2026-4')).toMatchObject({ 78: 126_00, 71: 84_00 });
  expect(await boxesOf(app, 390, '2026')).toMatchObject({ 84: 84_00, 86: 84_00, 95: 84_00 });
});

test('a fee that is paid in parts withholds in each quarter, and pay counts when it is paid', async () => {
  const fee = await books.buy(1000_00, { date: '2026-09-01', retentionRate: 15 });
  await payPurchase(app, fee, '2026-09-20', 265_00);
  await payPurchase(app, fee, '2026-10-02', 795_00);
  const artist = await addArtist(app, {
    name: 'Uxía',
    dni: '00000014Z',
    postalCode: '15703',
    birthday: '1990-05-01',
  });
  const payslip = await approvePayslip(app, artist, { date: '2026-09-12', exemptCents: 26_00 });
  await app.admin.act('payrolls', payslip.id, 'pay', { paidOn: '2026-10-03' });
  expect(await boxesOf(app, 111, '2026-3')).toEqual({
    '07': 1,
    '08': 250_00,
    '09': 37_50,
    28: 37_50,
    30: 37_50,
  });
  expect(await boxesOf(app, 111, '2026-4')).toMatchObject({
    '01': 1,
    '02': 180_00,
    '03': 3_60,
    '09': 112_50,
    30: 116_10,
  });
  const { rows } = await readReturn(app, 190, '2026');
  expect(rows.map(({ kind, baseCents, taxCents }) => [kind, baseCents, taxCents])).toEqual([
    ['G01', 1000_00, 150_00],
    ['A2', 180_00, 3_60],
    ['L01', 26_00, 0],
  ]);
  expect(JSON.stringify(rows)).not.toContain('1990');

  const certificate = `/api/users/${artist.id}/certificate?year=2026`;
  expect(await pdfText((await artist.get(certificate)).bytes)).toMatch(
    /00000014Z.*180,00 €.3,60 €.11,79 €.*26,00 €/,
  );
  expect([(await app.user.get(certificate)).status, (await app.editor.get(certificate)).status]).toEqual([
    404, 404,
  ]);
  expect(
    await pdfText((await app.partner.get(`/api/contacts/${books.supplier.id}/certificate?year=2026`)).bytes),
  ).toContain('150,00');
  expect(refusal(await artist.get(certificate.replace('2026', '2025')))).toEqual([409, 'certificate_empty']);
});

test('the 347 lists a tax ID that passes 3,005.06, without what other forms report', async () => {
  const [department, exact] = [
    await addProducer(app, { name: 'Muíño, Cultura' }),
    await addProducer(app, { name: 'Xusto', taxId: 'F99999021' }),
  ];
  await sell(2000_00);
  await sell(1000_00, {}, department);
  await sell(5000_00, { retentionRate: 15 });
  await sell(2483_52, {}, exact);
  await sell(9000_00, {}, await addPortuguese(), { vatRate: 0, exemption: 'eu_services' });
  await books.buy(2483_53, { date: '2026-05-01' });
  const { rows, boxes } = await readReturn(app, 347, '2026');
  expect(rows.map(({ taxId, kind, quarterCents }) => [taxId, kind, quarterCents])).toEqual([
    ['B99999088', 'A', [0, 3005_07, 0, 0]],
    ['B99999039', 'B', [0, 0, 0, 3630_00]],
  ]);
  expect(boxes).toEqual({ '01': 2, '02': 6635_07 });
});

test('the checks name drafts, missing details and what the journal holds apart', async () => {
  await app.admin.create('invoices', { producerId: books.customer.id, concept: 'x', lines: [line(1)] });
  await books.draft(100);
  await app.admin.create('entries', {
    date: '2026-10-02',
    concept: 'x',
    lines: [
      { account: '472', debitCents: 5_00 },
      { account: '555', creditCents: 5_00 },
    ],
  });
  await app.admin.act('payrolls', (await approvePayslip(app, await addArtist(app))).id, 'pay', {
    paidOn: '2026-10-03',
  });
  expect(await checksOf(303, '2026-4')).toEqual([
    'return_draft_invoices',
    'return_draft_purchases',
    'return_journal_differs',
  ]);
  expect(await checksOf(190, '2026')).toEqual([
    'return_draft_purchases',
    'return_no_tax_id',
    'return_no_province',
    'return_no_birthday',
  ]);
  expect(refusal(await app.admin.get(returnUrl(190, '2026', '/file')))).toEqual([409, 'return_lacks_tax_id']);
});

test('is for those who read the books, for periods that exist, and for the regimes that it covers', async () => {
  for (const url of ['', '/file', '/pdf']
    .map((end) => returnUrl(303, '2026-4', end))
    .concat(
      returnUrl('vat-books', '2026-4'),
      `${returnUrl(303, '2026-4', '/documents')}&box=27`,
      '/api/tax-returns?year=2026&quarter=4',
    )) {
    const statuses = [];
    for (const account of [app.admin, app.partner, app.editor, app.user])
      statuses.push((await account.get(url)).status);
    expect(statuses, url).toEqual([200, 200, 403, 403]);
  }
  for (const [form, period] of [
    [303, '2026-5'],
    [303, '2026'],
    [190, '2026-1'],

    [111, '26-1'],
  ])
    expect((await app.admin.get(returnUrl(form, period))).status).toBe(400);
  await app.admin.configure('taxes', { regime: 'pro_rata' });
  expect(refusal(await app.admin.get(returnUrl(303, '2026-4')))).toEqual([409, 'regime_not_covered']);
  expect(
    (await app.admin.read('/api/tax-returns?year=2026&quarter=4')).map(
      ({ form, dueOn }) => `${form} ${dueOn}`,
    ),
  ).toEqual(['111 2027-01-20', '349 2027-01-30', '190 2027-01-31', '347 2027-02-28']);
});
