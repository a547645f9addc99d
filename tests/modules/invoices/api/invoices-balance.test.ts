import { describe, expect, test } from 'vitest';
import { line, PRODUCER, refusal, useBilling } from '@support/billing';

const app = useBilling();
const FEE = { lines: [line(64_000, { vatRate: 10 })], retentionRate: 15 };
const read = (id: number) => app.admin.read(`/api/invoices/${id}`);
const pay = (id: number, amountCents: number, date = '2026-10-07') =>
  app.admin.post(`/api/invoices/${id}/payments`, { date, amountCents });

describe('payments', () => {
  test('part paid, then paid, with the retention unchanged', async () => {
    const { id } = await app.issued(FEE);
    expect((await pay(id, 30_000)).body).toMatchObject({
      status: 'part_paid',
      outstandingCents: 30_800,
      retentionCents: 9600,
    });
    expect((await pay(id, 30_800)).body).toMatchObject({
      status: 'paid',
      paidCents: 60_800,
      outstandingCents: 0,
      retentionCents: 9600,
    });
    expect(await app.admin.read(`/api/invoices/totals?id=${id}`)).toMatchObject({
      retentionCents: 9600,
      totalCents: 60_800,
    });
    expect((await pay(id, 1)).status).toBe(409);
  });

  test('a wrong one is refused beside its field', async () => {
    const invoice = await app.issued(FEE);
    expect(await refusal(pay(invoice.id, 60_801))).toEqual([400, { amountCents: 'more_than_outstanding' }]);
    expect(await refusal(pay(invoice.id, 0))).toEqual([400, { amountCents: 'cannot_be_zero' }]);
    expect(await refusal(pay(invoice.id, -1))).toEqual([400, { amountCents: 'nothing_to_refund' }]);
    expect(await refusal(pay(invoice.id, 1, '2026-10-08'))).toEqual([400, { date: 'in_the_future' }]);
    expect(await read(invoice.id)).toEqual(invoice);
    expect(await refusal(pay((await app.draft()).id, 1))).toEqual([409, 'action_not_available']);
  });

  test('two at once cannot overpay', async () => {
    const { id } = await app.issued(FEE);
    const answers = await Promise.all([pay(id, 40_000), pay(id, 40_000)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect((await read(id)).paidCents).toBe(40_000);
  });

  test('one recorded by mistake is removed', async () => {
    const { id } = await app.issued(FEE);
    await pay(id, 800);
    const { version } = (await pay(id, 60_000)).body;
    const undo = (body) => app.admin.post(`/api/invoices/${id}/undo-payment`, body);
    expect(await refusal(undo({ payment: 3 }))).toEqual([400, { payment: 'unknown_reference' }]);
    expect((await undo({ payment: 1, version })).body).toMatchObject({
      status: 'part_paid',
      outstandingCents: 800,
      payments: [{ amountCents: 60_000 }],
    });
    expect(await refusal(undo({ payment: 1, version }))).toEqual([409, 'stale_version']);
  });
});

describe('corrective invoices', () => {
  test('a full one has its own series and negates every amount', async () => {
    const original = await app.issued(FEE);
    const correct = () => app.admin.act('invoices', original.id, 'correct', { reason: 'Choiva' });
    const draft = await correct();
    expect(draft).toMatchObject({ status: 'draft', correctsId: original.id, correctionReason: 'Choiva' });
    expect((await correct()).id).toBe(draft.id);
    expect((await read(original.id)).outstandingCents).toBe(60_800);

    expect(await app.admin.act('invoices', draft.id, 'issue')).toMatchObject({
      ...{
        code: 'R2026-0001',
        taxBaseCents: -64_000,
        vatCents: -6400,
        retentionCents: -9600,
        totalCents: -60_800,
      },
      outstandingCents: 0,
    });
    expect(await read(original.id)).toMatchObject({
      status: 'corrected',
      outstandingCents: 0,
      totalCents: 60_800,
    });
    expect(await app.admin.read(`/api/invoices/totals?id=${original.id}&id=${draft.id}`)).toEqual({
      ...{ count: 2, taxBaseCents: 0, vatCents: 0, retentionCents: 0, totalCents: 0, outstandingCents: 0 },
    });
    for (const { id } of [original, draft])
      expect((await app.admin.post(`/api/invoices/${id}/correct`, { reason: 'x' })).status).toBe(409);
    expect((await pay(draft.id, 1)).status).toBe(409);
  });

  test('a partial one lowers what is owed, and the next cancels only what is left', async () => {
    const original = await app.issued();
    await pay(original.id, 2100);
    await app.corrective(original, { lines: [line(2000, { quantity: -1 })] });
    expect(await read(original.id)).toMatchObject({
      status: 'part_paid',
      correctedCents: -2420,
      outstandingCents: 7580,
    });
    expect((await app.corrective(original)).totalCents).toBe(-9680);
    expect(await read(original.id)).toMatchObject({ status: 'refund_due', outstandingCents: -2100 });
    expect(await refusal(app.admin.post(`/api/invoices/${original.id}/correct`, { reason: 'x' }))).toEqual([
      409,
      'nothing_to_correct',
    ]);

    expect(await refusal(pay(original.id, 2100))).toEqual([400, { amountCents: 'refund_is_negative' }]);
    expect((await pay(original.id, -2100)).body).toMatchObject({ status: 'corrected', paidCents: 0 });
    const undoFirst = app.admin.post(`/api/invoices/${original.id}/undo-payment`, { payment: 1 });
    expect(await refusal(undoFirst)).toEqual([400, { payment: 'undo_refund_first' }]);
  });

  test('one that takes off too much is refused whole, and its number is not lost', async () => {
    const original = await app.issued();
    const { number } = await app.corrective(await app.issued());
    const { id } = await app.admin.act('invoices', original.id, 'correct', { reason: 'Erro' });
    await app.admin.update('invoices', id, { lines: [line(-10_001)] });
    expect(await refusal(app.admin.post(`/api/invoices/${id}/issue`))).toEqual([
      409,
      'corrects_more_than_invoiced',
    ]);
    expect(await read(original.id)).toEqual(original);
    await app.admin.update('invoices', id, { lines: [line(500)] });
    expect((await app.admin.act('invoices', id, 'issue')).number).toBe(number + 1);
    expect((await read(original.id)).outstandingCents).toBe(12_705);
  });

  test("it keeps its original's producer and retention, and comes after it", async () => {
    const other = await app.admin.create('contacts', PRODUCER);
    const { id } = await app.admin.act('invoices', (await app.issued(FEE)).id, 'correct', { reason: 'Erro' });
    expect(
      await refusal(app.admin.patch(`/api/invoices/${id}`, { producerId: other.id, retentionRate: 0 })),
    ).toEqual([400, { producerId: 'must_match_original', retentionRate: 'must_match_original' }]);
    expect(await refusal(app.admin.post(`/api/invoices/${id}/issue`, { date: '2026-10-06' }))).toEqual([
      400,
      { date: 'before_original' },
    ]);
  });

  test('an invoice with the most lines that fit can still be corrected twice', async () => {
    const original = await app.issued({ lines: Array(200).fill(line(100)) });
    await app.corrective(original, { lines: [line(-100)] });
    expect((await app.corrective(original)).totalCents).toBe(-24_079);
    expect((await read(original.id)).status).toBe('corrected');
  });
});

test('what is owed is told apart by age, over the whole filter', async () => {
  const { id: producerId } = await app.admin.create('contacts', PRODUCER);
  const series = await app.newSeries();
  // 0, 1, 30, 31, 90 and 91 days before 7 October.
  const dueDates = ['2026-10-07', '2026-10-06', '2026-09-07', '2026-09-06', '2026-07-09', '2026-07-08'];
  const ids = [];
  for (const dueDate of [...dueDates, '2026-07-01'])
    ids.push((await app.issued({ producerId, series, date: '2026-07-01', dueDate })).id);
  await pay(ids[1], 100);
  await pay(ids[6], 12_100);
  await app.draft({ producerId, dueDate: '2026-01-01' });

  const filter = `producerId=${producerId}`;
  const late = async (view: string) =>
    (await app.partner.read(`/api/invoices?${filter}&view=${view}&_sort=id`)).map((each) => each.daysOverdue);
  expect(await late('overdue')).toEqual([1, 30, 31, 90, 91]);
  expect(await late('overdue_30')).toEqual([1, 30]);
  expect(await late('outstanding')).toEqual([0, 1, 30, 31, 90, 91]);
  expect(await app.partner.read(`/api/invoices/ageing?${filter}`)).toEqual([
    { band: 'not_due', count: 1, outstandingCents: 12_100 },
    { band: 'overdue_30', count: 2, outstandingCents: 24_100 },
    { band: 'overdue_60', count: 1, outstandingCents: 12_100 },
    { band: 'overdue_90', count: 1, outstandingCents: 12_100 },
    { band: 'overdue_older', count: 1, outstandingCents: 12_100 },
  ]);
  expect(await app.partner.read(`/api/invoices/totals?${filter}&_end=2`)).toMatchObject({
    count: 8,
    outstandingCents: 72_500,
  });
});

describe('an invoice issued elsewhere', () => {
  let serial = 0;
  const record = (values) =>
    app.admin.post('/api/invoices/issued-elsewhere', {
      ...{
        code: `26/${++serial}`,
        date: '2026-03-01',
        producerId: app.producer.id,
        concept: 'Antiga',
        taxBaseCents: 3009,
      },
      ...values,
    });

  test('keeps its code and the amounts that it prints, and is collected and corrected like any other', async () => {
    const { status, body } = await record({
      code: 'A-7',
      vatCents: 633,
      retentionCents: 451,
      totalCents: 3191,
      paidCents: 191,
    });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      ...{ code: 'A-7', number: null, issuedElsewhere: true, status: 'part_paid', dueDate: '2026-03-31' },
      ...{
        retentionRate: 15,
        outstandingCents: 3000,
        vatBreakdown: [{ vatRate: 21, baseCents: 3009, vatCents: 633 }],
      },
    });
    expect((await app.admin.get(`/api/invoices/${body.id}/pdf`)).status).toBe(409);
    await record({ taxBaseCents: -1000, vatRate: 21, correctsId: body.id });
    expect((await pay(body.id, 1790)).body.status).toBe('paid');
    expect(await refusal(record({ code: 'A-7', vatRate: 21 }))).toEqual([400, { code: 'already_taken' }]);
  });

  test('may have several rates', async () => {
    const { body } = await record({
      taxBaseCents: 1000,
      vatRate: 21,
      otherBases: [{ taxBaseCents: 500, vatRate: 10 }],
      paidOn: '2026-04-01',
    });
    expect(body).toMatchObject({
      taxBaseCents: 1500,
      vatCents: 260,
      status: 'paid',
      payments: [{ date: '2026-04-01', amountCents: 1760 }],
    });
  });

  test.each([
    [{}, { vatRate: 'required' }],
    [{ vatCents: 450 }, { vatCents: 'no_rate_gives_amount' }],
    [{ vatRate: 10, vatCents: 632 }, { vatCents: 'does_not_add_up' }],
    [{ vatRate: 21, totalCents: 3640 }, { totalCents: 'does_not_add_up' }],
    [{ vatRate: 21, paidCents: 3642 }, { paidCents: 'more_than_outstanding' }],
    [{ vatRate: 21, date: '2026-10-08' }, { date: 'in_the_future' }],
  ])('is refused: %j', async (values, errors) => {
    expect(await refusal(record(values))).toEqual([400, errors]);
  });

  test('the series goes on after codes that it already holds', async () => {
    const series = await app.newSeries();
    for (const number of ['0001', '0002']) await record({ code: `${series}2026-${number}`, vatRate: 21 });
    expect((await app.issued({ series })).code).toBe(`${series}2026-0003`);
  });

  test('the series goes on after the highest code, and not before its date', async () => {
    const series = await app.newSeries();
    await record({ code: `${series}2026-0050`, date: '2026-09-20', vatRate: 21 });
    for (const code of [`${series}2025-0900`, `${series}2026-0070-bis`, `${series}X2026-0080`])
      await record({ code, date: '2026-10-01', vatRate: 21 });
    const { id } = await app.draft({ series, date: '2026-03-01' });
    expect((await app.admin.post(`/api/invoices/${id}/issue`)).body).toMatchObject({
      errors: { date: 'before_last_of_series' },
      params: { date: '20/09/2026' },
    });
    expect((await app.issued({ series, date: '2026-09-20' })).code).toBe(`${series}2026-0051`);
    await record({ code: `${series}2026-0060`, date: '2026-09-25', vatRate: 21 });
    expect((await app.issued({ series })).code).toBe(`${series}2026-0061`);
  });
});
