import { describe, expect, test } from 'vitest';
import { correctiveTotals } from '@modules/invoices/domain/correction';
import { line, PRODUCER, refusal, useBilling } from '@support/billing';

const app = useBilling();
const read = ({ id }) => app.admin.read(`/api/invoices/${id}`);
const pay = ({ id }, amountCents: number) =>
  app.admin.post(`/api/invoices/${id}/payments`, { date: '2026-10-07', amountCents });
const correct = ({ id }) => app.admin.act('invoices', id, 'correct', { reason: 'Erro' });
const at = (vatRate: number, cents: number) => line(cents, { vatRate });

let serial = 0;
const record = (values) =>
  app.admin.create('invoices/issued-elsewhere', {
    ...{ code: `V/${++serial}`, date: '2026-03-01', producerId: app.producer.id, concept: 'Antiga' },
    ...{ vatRate: 21, ...values },
  });

async function attempt(original, lines) {
  const { id } = await correct(original);
  await app.admin.update('invoices', id, { lines });
  return app.admin.post(`/api/invoices/${id}/issue`);
}

describe('a corrective returns no VAT that was never charged', () => {
  test.each([
    [[at(10, 100_000)], [line(100_000, { quantity: -1 })]],
    [[at(21, 10_000), at(10, 90_000)], [at(21, -50_000)]],
    [[line(10_000, { exemption: 'exempt_culture' })], [at(0, -10_000)]],
    [[at(21, 100_000), at(10, -10_000)], [at(10, -1)]],
  ])('at a rate (%#)', async (lines, taken) => {
    const original = await app.issued({ lines });
    expect(await refusal(attempt(original, taken))).toEqual([409, 'corrects_more_than_rate']);
    expect(await read(original)).toEqual(original);
  });

  test('and its draft says which rate, and how much stands', async () => {
    const { id } = await correct(await app.issued({ lines: [at(21, 10_000), at(10, 90_000)] }));
    await app.admin.update('invoices', id, { lines: [at(21, -50_000)] });
    expect((await app.admin.get(`/api/invoices/${id}/warnings`, { 'accept-language': 'en' })).body).toEqual([
      { code: 'corrects_more_than_rate', params: { tax: 'VAT 21%', base: '€100.00' } },
    ]);
  });

  test('nor does one recorded as issued elsewhere', async () => {
    const { id, producerId } = await record({ taxBaseCents: 100_000, vatRate: 10 });
    const copied = { code: 'V/R', date: '2026-03-02', producerId, concept: 'x', correctsId: id };
    const answer = app.admin.post('/api/invoices/issued-elsewhere', {
      ...copied,
      taxBaseCents: -100,
      vatRate: 21,
    });
    expect(await refusal(answer)).toEqual([409, 'corrects_more_than_rate']);
  });

  test('but it may move a base to the right rate', async () => {
    const original = await app.issued({ lines: [at(10, 100_000)] });
    await app.corrective(original, { lines: [at(10, -100_000), at(21, 100_000)] });
    expect((await read(original)).outstandingCents).toBe(121_000);
  });

  test('an invoice with a negative rate is corrected in part or in full, and never below nothing', async () => {
    const original = await app.issued({ lines: [at(10, 100_000), at(21, -10_000)] });
    // It would leave 110.00 - 121.00.
    expect(await refusal(attempt(original, [at(10, -90_000)]))).toEqual([409, 'corrects_more_than_invoiced']);
    expect((await attempt(original, [at(10, -50_000)])).status).toBe(200);
    expect((await app.corrective(original)).totalCents).toBe(-42_900);
    expect((await read(original)).status).toBe('corrected');
  });

  test('bases that add up to zero at different rates still leave something to correct', async () => {
    const original = await app.issued({ lines: [at(21, 20_000), at(10, -10_000)] });
    await app.corrective(original, { lines: [at(21, -10_000)] });
    expect(await app.corrective(original)).toMatchObject({ taxBaseCents: 0, vatCents: -1100 });
  });
});

describe('the corrective that takes the last of a base takes the last of its tax', () => {
  test('after a partial one, in the editor as on the invoice', async () => {
    const original = await app.issued({ retentionRate: 15 });
    // 33.50 gives 7.035 and 5.025; the other 66.50 would give 13.965 and 9.975.
    const first = await app.corrective(original, { lines: [line(-3350)] });
    expect(first).toMatchObject({ vatCents: -704, retentionCents: -503 });
    const rest = { taxBaseCents: -6650, vatCents: -1396, retentionCents: -997, totalCents: -7049 };
    const draft = await read(await correct(original));
    expect(draft).toMatchObject(rest);
    expect(correctiveTotals(draft.lines, draft.retentionRate, draft.standing)).toMatchObject(rest);
    expect(await app.admin.act('invoices', draft.id, 'issue')).toMatchObject(rest);
    expect(await read(original)).toMatchObject({ status: 'corrected', outstandingCents: 0 });
  });

  test('when another program rounded the original', async () => {
    const original = await record({ taxBaseCents: 3009, vatCents: 633 });
    expect(await app.corrective(original)).toMatchObject({
      vatBreakdown: [{ baseCents: -3009, vatCents: -633 }],
      totalCents: -3642,
    });
    expect((await read(original)).status).toBe('corrected');
  });

  test('when another corrective was recorded after the draft was saved', async () => {
    const original = await record({ taxBaseCents: 10_000 });
    const { id } = await correct(original);
    expect((await app.admin.update('invoices', id, { lines: [line(-6650)] })).vatCents).toBe(-1397);
    await record({ taxBaseCents: -3350, correctsId: original.id });
    expect((await app.admin.act('invoices', id, 'issue')).vatCents).toBe(-1396);
    expect((await read(original)).status).toBe('corrected');
  });
});

describe('what a corrective adds falls due on its own date', () => {
  async function juneInvoice() {
    const { id: producerId } = await app.admin.create('contacts', PRODUCER);
    // Due on 1 July, 98 days before 7 October.
    return app.issued({ producerId, series: await app.newSeries(), date: '2026-06-01' });
  }
  const bands = async ({ producerId }) =>
    (await app.admin.read(`/api/invoices/ageing?producerId=${producerId}`))
      .filter(({ count }) => count > 0)
      .map(({ band, count, outstandingCents }) => [band, count, outstandingCents]);
  const inView = async ({ producerId }, view: string) =>
    (await app.admin.read(`/api/invoices?producerId=${producerId}&view=${view}`)).length;

  test('on a paid invoice', async () => {
    const original = await juneInvoice();
    await pay(original, 12_100);
    expect((await app.corrective(original, { lines: [line(10_000)] })).dueDate).toBe('2026-11-06');
    expect(await read(original)).toMatchObject({ outstandingCents: 12_100, daysOverdue: 0 });
    expect(await bands(original)).toEqual([['not_due', 1, 12_100]]);
    expect([await inView(original, 'overdue'), await inView(original, 'not_due')]).toEqual([0, 1]);

    app.setNow('2026-11-08T10:00:00Z');
    expect((await read(original)).daysOverdue).toBe(2);
    expect(await inView(original, 'overdue_30')).toBe(1);
    app.setNow('2026-10-07T10:00:00Z');
  });

  test('on an unpaid one, whose own debt stays as old as it was and is paid first', async () => {
    const original = await juneInvoice();
    await app.corrective(original, { lines: [line(1000)], dueDate: '2026-10-20' });
    expect((await read(original)).daysOverdue).toBe(98);
    expect(await bands(original)).toEqual([
      ['not_due', 1, 1210],
      ['overdue_older', 1, 12_100],
    ]);
    expect([await inView(original, 'overdue_older'), await inView(original, 'not_due')]).toEqual([1, 1]);
    expect((await pay(original, 12_200)).body.daysOverdue).toBe(0);
    expect(await bands(original)).toEqual([['not_due', 1, 1110]]);
  });

  test('one that takes off has no due date, and undoes the newest debt', async () => {
    const original = await juneInvoice();
    await app.corrective(original, { lines: [line(1000)] });
    expect((await app.corrective(original, { lines: [line(-1000)] })).dueDate).toBeNull();
    expect(await bands(original)).toEqual([['overdue_older', 1, 12_100]]);
  });

  test('one issued elsewhere gives as long to pay as its original', async () => {
    const original = await record({ taxBaseCents: 10_000, paidOn: '2026-03-05' });
    await record({ taxBaseCents: 1000, date: '2026-09-01', correctsId: original.id });
    expect((await read(original)).daysOverdue).toBe(6);
  });
});
