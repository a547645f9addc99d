/** What is found wrong after the money has gone. The scripted year does each once; these go beside it. */
import { expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { useFreshBooks } from '@support/books';
import { warningsOn } from '@support/jobs';
import { norma43 } from '@support/norma43';
import { addArtist, approvePayslip, issueInvoice, line } from '@support/office';
import { doneBooking } from '@support/settlements';
import { boxesOf, fileReturn, readReturn } from '@support/tax-returns';

const { app, books } = useFreshBooks();
const moveTo = (day: string) => app.setNow(`${day}T10:00:00Z`);

/** Pays it by a file on that day, and takes the bank's debit for what the program proposes. */
async function payByBank({ id: payrollId }, day: string, pays?: string) {
  moveTo(day);
  const file = await app.admin.create('transfers', { executionDate: day, lines: [{ payrollId, pays }] });
  await app.admin.act('transfers', file.id, 'pay');
  await app.admin.postFile('/api/bank-statements/upload', 'bank.n43', norma43([[day, -file.totalCents]]));
  for (const { id, proposal } of (await app.admin.read('/api/bank-movements/debits')).movements)
    await app.admin.act('bank-movements', id, 'match', proposal.input);
  return file;
}

async function correct({ id }, grossCents: number) {
  await app.admin.act('payrolls', id, 'unpay');
  await app.admin.act('payrolls', id, 'void', { reason: 'Wrong' });
  const copy = await app.admin.act('payrolls', id, 'replace');
  await app.admin.update('payrolls', copy.id, { grossCents });
  return app.admin.act('payrolls', copy.id, 'approve');
}

test('pay that is corrected twice withholds each part when it was paid, and leaves the bank matched', async () => {
  const person = await addArtist(app);
  const first = await approvePayslip(app, person, { date: '2026-12-01' });
  const file = await payByBank(first, '2026-12-10');
  moveTo('2027-01-15');
  await fileReturn(app, '111', '2026-4');
  const second = await correct(first, 280_00);
  await payByBank(second, '2027-01-20', 'difference');
  await payByBank(await correct(second, 330_00), '2027-04-05', 'difference');

  expect(await readReturn(app, '111', '2026-4')).toMatchObject({ boxes: { '02': 180_00 }, difference: null });
  expect(await boxesOf(app, '111', '2027-1')).toMatchObject({ '02': 100_00, '03': 2_00 });
  expect(await boxesOf(app, '111', '2027-2')).toMatchObject({ '02': 50_00, '03': 1_00 });
  expect((await app.admin.read('/api/quarter?year=2027&quarter=1')).people).toMatchObject([
    { grossCents: 100_00 },
  ]);
  expect((await readReturn(app, '190', '2027')).rows).toMatchObject([
    { baseCents: 150_00, accrualYear: 2026 },
  ]);
  // 330.00 less 21.62 of contributions and 6.60 withheld.
  expect([(await books.balances())[572], await books.owedTo(person)]).toEqual([-301_78, 0]);
  expect((await app.admin.read('/api/bank-movements/debits')).total).toBe(0);
  expect((await app.admin.read(`/api/transfers/${file.id}`)).status).toBe('paid');
});

test('a difference is named when any return of the following year is prepared', async () => {
  const payslip = await approvePayslip(app, await addArtist(app));
  await app.admin.act('payrolls', payslip.id, 'pay');
  moveTo('2027-04-10');
  for (const quarter of ['2026-4', '2027-1']) await fileReturn(app, '111', quarter);
  await app.admin.act('payrolls', payslip.id, 'unpay');
  expect((await readReturn(app, '111', '2027-2')).checks).toContainEqual(
    expect.objectContaining({ code: 'return_has_difference', params: { name: '111 · 4T 2026' } }),
  );
});

test('a job keeps its cost under the bureau’s payslip, and says when a purchase has changed since', async () => {
  const person = await addArtist(app);
  const booking = await doneBooking(app, [person], { chargeCents: 420_03 });
  const van = await books.buy(180_00, { bookingId: booking.id });
  const settlement = await app.admin.create('settlements', { bookingId: booking.id });
  await app.admin.act('settlements', settlement.id, 'approve');
  const figures = { grossCents: 180_00, netCents: 164_61, companyCostCents: 241_03 };
  await approvePayslip(app, person, { date: '2026-10-31', ...figures });
  const { projects } = await app.admin.read('/api/finances');
  expect(Object.fromEntries(projects.map(({ name, costCents }) => [name, costCents]))).toEqual({
    Trio: 420_03,
    null: 1_00,
  });

  const note = await app.admin.act('purchases', van.id, 'correct');
  await app.admin.update('purchases', note.id, { supplierCode: 'A-1', lines: [line(-30_00)] });
  await app.admin.act('purchases', note.id, 'approve');
  const warnings = await warningsOn(app.admin, 'settlements', settlement);
  expect(warnings.find(({ code }) => code === 'purchase_cost_differs').params).toMatchObject({
    taken: expect.stringContaining('180,00'),
    cost: expect.stringContaining('150,00'),
  });
});

test.each(['a duplicate', 'a new one for the booking'])(
  'an invoice that is cancelled after New Year and replaced by %s counts once in the old year',
  async (way) => {
    moveTo('2026-12-13');
    const { id: bookingId } = await doneBooking(app, [await addArtist(app)], { date: '2026-12-12' });
    const job = { serviceDate: '2026-12-12', ...(way !== 'a duplicate' && { bookingId }) };
    const { id } = await issueInvoice(app, books.customer, [line(1000_00)], { ...job, date: '2026-12-13' });
    moveTo('2027-01-12');
    await app.admin.act(
      'invoices',
      (await app.admin.act('invoices', id, 'correct', { reason: 'x' })).id,
      'issue',
    );
    if (job.bookingId)
      await issueInvoice(app, books.customer, [line(1000_00)], { ...job, date: '2027-01-12' });
    else await app.admin.act('invoices', (await app.admin.act('invoices', id, 'duplicate')).id, 'issue');
    expect(await books.balances('?to=2026-12-31')).toMatchObject({ 705: -1000_00 });
    expect(await boxesOf(app, '303', '2026-4')).toMatchObject({ 27: 210_00 });
    expect(await boxesOf(app, '303', '2027-1')).toEqual({
      '07': 1000_00,
      '09': 210_00,
      14: -1000_00,
      15: -210_00,
    });
  },
);

test('a debt that is written off is a loss and is not chased, until it is claimed again', async () => {
  const { id } = await issueInvoice(app, books.customer, [line(1000_00)]);
  await app.admin.act('invoices', id, 'payments', { date: '2026-10-05', amountCents: 605_00 });
  const relief = await app.admin.act('invoices', id, 'correct', { reason: 'Unpaid', cause: 'bad_debt' });
  moveTo('2027-06-15');
  await app.admin.act('invoices', id, 'write-off');
  for (const [path, body] of [[`${relief.id}/issue`], [`${id}/undo-payment`, { payment: 1 }]])
    expect(refusal(await app.admin.post(`/api/invoices/${path}`, body))).toEqual([
      409,
      'invoice_written_off',
    ]);

  expect(await app.admin.act('invoices', id, 'undo-write-off')).toMatchObject({ outstandingCents: 605_00 });
  await app.admin.act('invoices', relief.id, 'issue');
  expect(await app.admin.act('invoices', id, 'write-off')).toMatchObject({
    status: 'written_off',
    paidCents: 605_00,
  });
  expect(await books.balances()).toEqual({ 572: 605_00, 650: 500_00, 705: -1000_00, 477: -105_00 });
  expect(await app.admin.read('/api/invoices/debtors')).toEqual([]);
  await app.admin.act('invoices', id, 'send', { email: 'debtor@example.org', language: 'gb' });
  expect((await app.mailTo('debtor@example.org'))[0].text).not.toMatch(/nothing/i);
});

test('a job whose invoice is written off has not been collected', async () => {
  const person = await addArtist(app);
  const dates = [await doneBooking(app, [person], { chargeCents: 1000_00 })];
  dates.push(await doneBooking(app, [person], { chargeCents: 1000_00, date: '2026-10-01' }));
  const { id } = await issueInvoice(
    app,
    books.customer,
    dates.map(({ id: bookingId }) => ({ ...line(1000_00), bookingId })),
  );
  await app.admin.act('invoices', id, 'payments', { date: '2026-10-05', amountCents: 200_00 });
  await app.admin.act('invoices', id, 'write-off');

  const { steps } = await app.admin.read(`/api/bookings/${dates[0].id}/checklist`);
  expect(steps.filter(({ name }) => ['invoiced', 'collected'].includes(name))).toMatchObject([
    { state: 'done', values: { cents: 1210_00 } },
    { state: 'needless', detail: 'written_off', values: { cents: 100_00 } },
  ]);
  const settlement = await app.admin.create('settlements', { bookingId: dates[0].id });
  expect(await warningsOn(app.admin, 'settlements', settlement)).toContainEqual(
    expect.objectContaining({ code: 'charge_not_collected' }),
  );
});
