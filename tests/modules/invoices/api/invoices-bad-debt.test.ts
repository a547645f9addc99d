import { expect, test } from 'vitest';
import { up } from '@app/migrations/1030-bad-debt-drafts';
import { Schema } from '@platform/server/db/schema';
import { line, PRODUCER, refusal, useBilling } from '@support/billing';
import { ENGINE } from '@support/database';
import { pdfText } from '@support/files';

const app = useBilling();
const read = ({ id }) => app.admin.read(`/api/invoices/${id}`);
const thousand = (values = {}) => app.issued({ lines: [line(100_000)], ...values });
const pay = ({ id }, amountCents) =>
  app.admin.act('invoices', id, 'payments', { date: '2026-10-07', amountCents });
const correct = ({ id }, cause = 'bad_debt') =>
  app.admin.post(`/api/invoices/${id}/correct`, { reason: 'Impago', cause });
const issue = ({ id }) => app.admin.post(`/api/invoices/${id}/issue`);
const badDebt = (original, changes?) => app.corrective(original, changes, 'bad_debt');
const amounts = (invoice) => [
  invoice.taxBaseCents,
  invoice.vatCents,
  invoice.retentionCents,
  invoice.totalCents,
];

test.each(['bad_debt', 'insolvency'])(
  '%s takes off the VAT alone, and the rest can still be paid',
  async (cause) => {
    const original = await thousand();
    const corrective = await app.corrective(original, undefined, cause);
    expect(amounts(corrective)).toEqual([0, -21_000, 0, -21_000]);
    expect(corrective.vatBreakdown).toEqual([
      { vatRate: 21, exemption: null, baseCents: 0, vatCents: -21_000 },
    ]);
    expect(await read(original)).toMatchObject({ status: 'issued', outstandingCents: 100_000 });
    expect(await pay(original, 100_000)).toMatchObject({ status: 'paid', outstandingCents: 0 });
  },
);

test('a part payment keeps its share of each rate, and the retention stands', async () => {
  const lines = [
    line(100_000),
    line(50_000, { vatRate: 10 }),
    line(10_000, { exemption: 'exempt_education' }),
  ];
  // 1,600 + 260 − 240 = 1,620, of which a quarter is paid.
  const original = await app.issued({ lines, retentionRate: 15 });
  await pay(original, 40_500);
  const corrective = await badDebt(original);
  expect(corrective.vatBreakdown.map(({ vatCents }) => vatCents)).toEqual([-15_750, -3750]);
  expect(amounts(corrective)).toEqual([0, -19_500, 0, -19_500]);
  expect((await read(original)).outstandingCents).toBe(102_000);
});

test('VAT is recovered once, in as many steps as wanted', async () => {
  const original = await thousand();
  expect((await badDebt(original, { lines: [line(40_000, { quantity: -1 })] })).vatCents).toBe(-8400);
  expect((await badDebt(original)).vatCents).toBe(-12_600);
  expect(await refusal(correct(original, 'insolvency'))).toEqual([409, 'no_vat_to_recover']);
});

test('a paid or exempt invoice has none to recover', async () => {
  const paid = await pay(await thousand(), 121_000);
  const exempt = await app.issued({ lines: [line(100_000, { exemption: 'exempt_culture' })] });
  for (const invoice of [paid, exempt])
    expect(await refusal(correct(invoice))).toEqual([409, 'no_vat_to_recover']);
});

test('a payment that arrives while the draft waits stops it, until it is drafted again', async () => {
  const original = await thousand();
  const { body: draft } = await correct(original);
  await pay(original, 60_500);
  expect(await refusal(issue(draft))).toEqual([409, 'vat_only_out_of_range']);
  expect((await correct(original)).body).toMatchObject({ id: draft.id, vatCents: -10_500 });
  expect((await issue(draft)).status).toBe(200);
});

test("changing a waiting draft's cause changes its amounts", async () => {
  const original = await thousand();
  expect((await correct(original, 'price_or_law')).body.totalCents).toBe(-121_000);
  expect((await correct(original)).body.totalCents).toBe(-21_000);
  expect((await correct(original, 'other')).body.totalCents).toBe(-121_000);
});

test('a later discount or cancellation does not return the VAT a second time', async () => {
  const original = await thousand();
  await pay(original, 60_500);
  await badDebt(original);
  const discount = await app.corrective(original, { lines: [line(20_000, { quantity: -1 })] });
  expect(amounts(discount)).toEqual([-20_000, 0, 0, -20_000]);
  expect((await read(original)).outstandingCents).toBe(30_000);
  expect(amounts(await app.corrective(original))).toEqual([-80_000, -10_500, 0, -90_500]);
  expect((await read(original)).outstandingCents).toBe(-60_500);
});

test('recovered VAT can be charged again, once', async () => {
  const original = await thousand();
  await app.corrective(original, undefined, 'insolvency');
  const again = await app.corrective(original, undefined, 'debt_recovered');
  expect(again).toMatchObject({ correctionCause: 'insolvency', taxBaseCents: 0, vatCents: 21_000 });
  expect((await read(original)).outstandingCents).toBe(121_000);
  expect(await refusal(correct(original, 'debt_recovered'))).toEqual([409, 'no_vat_was_recovered']);
});

test('its PDF and mail name the original and say that the rest is owed', async () => {
  const original = await thousand();
  const { id } = await badDebt(original);
  await app.admin.act('invoices', id, 'send', { language: 'gb' });
  const [mail] = await app.mailTo(PRODUCER.email);
  expect(mail.subject).toContain(`for invoice ${original.code}`);
  expect(mail.text).toContain(`It corrects invoice ${original.code} of 07/10/2026`);
  expect(mail.text).toContain('Outstanding: €1,000.00, due on 06/11/2026.');
  const text = await pdfText(mail.attachments[0].content);
  expect(text).toMatch(/Unpaid base VAT\sFestas €1,000.00 21%/);
  expect(text).toMatch(/Tax base €0.00\sVAT 21% -€210.00\sInvoice total -€210.00/);
  expect(text).toContain('The rest of the debt stands');
});

test('the mail of a corrective that leaves money to return says so', async () => {
  const { id } = await app.corrective(await pay(await thousand(), 121_000));
  await app.admin.act('invoices', id, 'send', { language: 'gb', email: 'refund@example.org' });
  expect((await app.mailTo('refund@example.org'))[0].text).toContain('€1,210.00 is due back to you');
});

test("another program's VAT-only corrective is recorded as one", async () => {
  const record = (values) =>
    app.admin.post('/api/invoices/issued-elsewhere', {
      date: '2026-03-01',
      producerId: app.producer.id,
      concept: 'Antiga',
      ...values,
    });
  const { body: original } = await record({ code: 'V/1', taxBaseCents: 100_000, vatRate: 21 });
  const relief = { correctsId: original.id, taxBaseCents: 0 };
  expect(await refusal(record({ ...relief, code: 'VR/1', vatCents: -21_001 }))).toEqual([
    409,
    'vat_only_out_of_range',
  ]);
  expect(amounts((await record({ ...relief, code: 'VR/1', vatCents: -21_000 })).body)).toEqual([
    0, -21_000, 0, -21_000,
  ]);
  expect((await read(original)).outstandingCents).toBe(100_000);
  expect(await refusal(correct(original))).toEqual([409, 'no_vat_to_recover']);
});

test('a bad-debt draft of release 0.1.0 shows what it will take off', async () => {
  const { body: draft } = await correct(await thousand({ retentionRate: 15 }), 'other');
  const { db } = app.services;
  await db.updateTable('invoices').set({ correctionCause: 'bad_debt' }).where('id', '=', draft.id).execute();
  await up(new Schema(db, ENGINE));
  expect(amounts(await read(draft))).toEqual([0, -21_000, 0, -21_000]);
  expect(amounts((await issue(draft)).body)).toEqual([0, -21_000, 0, -21_000]);
});
