import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { refusal, setStage } from '@support/bookings';

const app = useApp();
let stage;
beforeAll(async () => void (stage = await setStage(app)));

const progress = (client, { id }) => client.read(`/api/bookings/${id}/checklist`);
const stepsOf = async (client, booking) =>
  Object.fromEntries((await progress(client, booking)).steps.map((step) => [step.name, step]));
const doneOf = async (booking) =>
  (await progress(app.admin, booking)).steps.filter(({ state }) => state === 'done').map(({ name }) => name);
const moneyOf = async (client, booking) => (await progress(client, booking)).money;

async function settle({ id }) {
  const draft = await app.editor.create('settlements', { bookingId: id });
  return app.admin.act('settlements', draft.id, 'approve');
}

test('each step follows its records, forwards and back, and so does the money', async () => {
  const { booking, contracts, sheet, invoice } = await stage.confirmed({ date: '2026-10-03' });
  expect(await doneOf(booking)).toEqual([]);
  expect(await moneyOf(app.user, booking)).toMatchObject({ stage: 'not_invoiced' });

  await app.editor.act('contracts', contracts[0].id, 'sign');
  expect((await stepsOf(app.editor, booking)).signed).toMatchObject({
    state: 'pending',
    values: { done: 1, total: 2, names: 'Antón' },
    next: { verb: 'sign', path: `/modules/bills/contracts/${contracts[1].id}` },
  });
  await app.editor.act('contracts', contracts[1].id, 'sign');
  for (const { id } of contracts)
    await app.editor.act('contracts', id, 'register', { registeredOn: '2026-10-02' });
  const hazards = [{ hazard: 'Cables', probability: 'low', consequence: 'harmful' }];
  await app.editor.create('risk-analysis', {
    title: 'Sala',
    date: '2026-10-01',
    bookingId: booking.id,
    hazards,
  });
  await app.editor.act('routesheets', sheet.id, 'publish');
  await app.user.act('routesheets', sheet.id, 'confirm');
  expect(await doneOf(booking)).toEqual(['signed', 'registered', 'safety']);
  expect((await stepsOf(stage.mate, booking)).sheet).toMatchObject({
    values: { done: 1, total: 2 },
    next: { verb: 'confirm' },
  });
  await stage.mate.act('routesheets', sheet.id, 'confirm');

  const { dueDate } = await app.admin.act('invoices', invoice.id, 'issue');
  await app.admin.act('invoices', invoice.id, 'payments', { date: '2026-10-07', amountCents: 100_000 });
  expect((await stepsOf(app.admin, booking)).collected).toMatchObject({
    state: 'pending',
    values: { cents: 117_800 },
    next: { verb: 'payments' },
  });
  expect(await moneyOf(app.user, booking)).toMatchObject({ stage: 'awaiting_producer', day: dueDate });
  await app.admin.act('invoices', invoice.id, 'payments', { date: '2026-10-07', amountCents: 117_800 });
  expect(await moneyOf(app.user, booking)).toMatchObject({ stage: 'collected' });

  const settlement = await settle(booking);
  expect(await doneOf(booking)).toEqual([
    'signed',
    'registered',
    'safety',
    'sheet',
    'invoiced',
    'collected',
    'settled',
  ]);
  const [payslip] = await app.user.read(`/api/payrolls?bookingId=${booking.id}`);
  expect(await moneyOf(app.user, booking)).toMatchObject({
    stage: 'approved',
    netCents: payslip.netCents,
    path: `/modules/bills/payrolls/${payslip.id}`,
  });
  expect(JSON.stringify(await progress(stage.mate, booking))).not.toContain(String(payslip.netCents));
  expect(
    refusal(await app.admin.patch(`/api/bookings/${booking.id}`, { chargeCents: 1, notes: 'x' })),
  ).toEqual([400, { chargeCents: 'booking_terms_settled' }]);
  await app.admin.update('bookings', booking.id, { notes: 'Foi ben' });

  await app.admin.act('settlements', settlement.id, 'pay', { paidOn: '2026-10-07' });
  expect(await moneyOf(app.user, booking)).toMatchObject({ stage: 'paid', day: '2026-10-07' });

  await app.admin.act('settlements', settlement.id, 'unpay');
  await app.admin.act('settlements', settlement.id, 'void', { reason: 'Partes mal' });
  await app.editor.update('routesheets', sheet.id, { hotel: 'Hostal' });
  expect(await doneOf(booking)).toEqual(['signed', 'registered', 'safety', 'invoiced', 'collected']);
  expect(await moneyOf(app.user, booking)).toEqual({
    bookingId: booking.id,
    label: booking.label,
    stage: 'collected',
    reached: ['awaiting_producer', 'collected'],
  });
});

test('each role is offered only what it may do', async () => {
  const { booking } = await stage.confirmed();
  const verbs = async (client) =>
    (await progress(client, booking)).steps.map(({ next }) => next?.verb ?? '-').join(' ');
  expect(await verbs(app.admin)).toBe('sign register open publish issue - settle');
  expect(await verbs(app.editor)).toBe('sign register open publish open - settle');
  expect(await verbs(app.partner)).toBe('open open open open open - -');
  expect(await verbs(app.user)).toBe('accept open open - - - -');
});

test("a member is shown no draft, and nothing of a colleague's papers", async () => {
  const { booking, contracts } = await stage.confirmed();
  await app.editor.act('contracts', contracts[0].id, 'sign');
  await app.editor.create('settlements', { bookingId: booking.id });
  const steps = await stepsOf(app.user, booking);
  expect(steps).toMatchObject({
    signed: { state: 'done', values: { total: 1 } },
    sheet: { detail: 'sheet_in_preparation' },
    invoiced: { detail: 'no_invoice' },
    settled: { detail: 'no_settlement' },
  });
  expect(JSON.stringify(steps)).not.toContain('Antón');
});

test('a guest has no invoice steps, and a member who does not play has no papers or money', async () => {
  const { booking, invoice } = await stage.confirmed({ lineup: [{ userId: app.user2.id }] });
  await app.admin.act('invoices', invoice.id, 'issue');
  expect(Object.keys(await stepsOf(app.user2, booking))).toEqual([
    'signed',
    'registered',
    'safety',
    'sheet',
    'settled',
  ]);
  expect(await moneyOf(app.user2, booking)).toMatchObject({ stage: 'unsettled' });
  expect(Object.keys(await stepsOf(app.user, booking))).toEqual(['sheet', 'invoiced', 'collected']);
  expect(await moneyOf(app.user, booking)).toBeNull();
});

test('a freelancer needs no registration, and is told what to invoice', async () => {
  const { booking } = await stage.confirmed({
    date: '2026-10-04',
    lineup: [{ userId: app.user.id, contractType: 'freelance' }],
  });
  expect((await stepsOf(app.admin, booking)).registered.state).toBe('needless');
  const { commissionCents } = await settle(booking);
  expect(await moneyOf(app.user, booking)).toMatchObject({
    stage: 'approved',
    isFreelance: true,
    netCents: 180_000 - commissionCents,
  });
});

test('without a charge there is nothing to invoice, collect or settle', async () => {
  const { booking } = await stage.confirmed({ chargeCents: null, lineup: [{ userId: app.user.id }] });
  const { steps, money } = await progress(app.user, booking);
  expect(steps.filter(({ state }) => state === 'needless').map(({ name }) => name)).toEqual([
    'invoiced',
    'collected',
    'settled',
  ]);
  expect(money).toBeNull();
});

test('an invoice corrected to nothing no longer counts, and another can be drafted', async () => {
  const { booking, invoice } = await stage.confirmed();
  await app.admin.act('invoices', invoice.id, 'issue');
  expect((await progress(app.editor, booking)).lacksDrafts).toBe(false);
  const corrective = await app.admin.act('invoices', invoice.id, 'correct', { reason: 'Outro cliente' });
  await app.admin.act('invoices', corrective.id, 'issue');
  expect(await doneOf(booking)).toEqual([]);
  expect((await progress(app.editor, booking)).lacksDrafts).toBe(true);
  await app.editor.act('bookings', booking.id, 'redraft');
  expect((await stepsOf(app.admin, booking)).invoiced.detail).toBe('invoice_draft');
});

async function publishAndConfirm({ id }, crew = [app.user, stage.mate]) {
  await app.editor.act('routesheets', id, 'publish');
  for (const person of crew) await person.act('routesheets', id, 'confirm');
}

test('papers for another day do not count, and stay beside the new drafts', async () => {
  const { booking, contracts, sheet } = await stage.confirmed({ date: '2027-02-01' });
  for (const { id } of contracts) {
    await app.editor.act('contracts', id, 'sign');
    await app.editor.act('contracts', id, 'register', { registeredOn: '2026-10-02' });
  }
  await publishAndConfirm(sheet);
  const papers = async () => (await doneOf(booking)).filter((name) => name !== 'safety');
  expect(await papers()).toEqual(['signed', 'registered', 'sheet']);

  await app.editor.update('bookings', booking.id, { date: '2027-02-02' });
  expect(await papers()).toEqual([]);
  expect(await stepsOf(app.user, booking)).toMatchObject({
    signed: { detail: 'waiting_for' },
    sheet: { detail: 'confirmations', values: { done: 0, total: 2 } },
  });
  const after = await stage.documentsOf(booking);
  expect(after.contracts.map(({ startDate, status }) => `${startDate} ${status}`)).toEqual([
    '2027-02-01 signed',
    '2027-02-01 signed',
    '2027-02-02 draft',
    '2027-02-02 draft',
  ]);
  expect(after.sheets.map(({ date }) => date)).toEqual(['2027-02-02']);
  expect((await stepsOf(app.editor, booking)).signed.next.path).toBe(
    `/modules/bills/contracts/${after.contracts[2].id}`,
  );
  await publishAndConfirm(after.sheets[0]);
  expect(await papers()).toEqual(['sheet']);
  expect(await app.editor.read(`/api/bookings/${booking.id}/warnings`)).toContainEqual({
    code: 'contract_misses_date',
    params: { name: contracts[0].label },
    path: `/modules/bills/contracts/${contracts[0].id}?do=annul`,
  });
});

test('a moved booking is settled under the contracts of its new day', async () => {
  const { booking, contracts } = await stage.confirmed({ date: '2026-09-01' });
  await app.editor.update('contracts', contracts[0].id, {
    endDate: '2026-09-03',
    daysWorked: 3,
    jobCategory: 'Old',
  });
  await app.editor.act('contracts', contracts[0].id, 'sign');
  await app.editor.update('bookings', booking.id, { date: '2026-09-20' });
  await app.editor.act('bookings', booking.id, 'redraft');
  const { lines } = await settle(booking);
  expect(lines.map(({ days }) => days)).toEqual([1, 1]);
  expect((await app.admin.read(`/api/payrolls/${lines[0].payrollId}`)).jobCategory).not.toBe('Old');
});

test('a sheet that leaves out someone of the line-up is not done', async () => {
  const { booking, sheet } = await stage.confirmed();
  await app.editor.update('routesheets', sheet.id, { crew: [{ userId: app.user.id }] });
  await publishAndConfirm(sheet, [app.user]);
  expect((await stepsOf(app.editor, booking)).sheet).toMatchObject({
    state: 'pending',
    detail: 'off_sheet',
    values: { names: 'Antón' },
  });
});

describe('a charge of 1,800.00 invoiced in part', () => {
  const lineOf = (unitPriceCents: number) => ({ lines: [{ description: 'Concerto', unitPriceCents }] });
  const pay = ({ id }, amountCents: number) =>
    app.admin.act('invoices', id, 'payments', { date: '2026-10-07', amountCents });
  const states = async (booking) => {
    const { invoiced, collected } = await stepsOf(app.admin, booking);
    return [invoiced.state, collected.state];
  };
  async function discount({ id }, cents: number) {
    const corrective = await app.admin.act('invoices', id, 'correct', { reason: 'Desconto' });
    await app.admin.update('invoices', corrective.id, lineOf(-cents));
    return () => app.admin.act('invoices', corrective.id, 'issue');
  }

  /** 540.00 and 21% VAT are 653.40. */
  async function withAdvance(values = {}) {
    const { booking, invoice } = await stage.confirmed(values);
    await app.editor.update('invoices', invoice.id, lineOf(54_000));
    expect((await progress(app.editor, booking)).lacksDrafts).toBe(false);
    await app.admin.act('invoices', invoice.id, 'issue');
    await pay(invoice, 65_340);
    return booking;
  }

  test('is neither invoiced nor collected until the rest is', async () => {
    const booking = await withAdvance();
    expect(await stepsOf(app.editor, booking)).toMatchObject({
      invoiced: { state: 'pending', values: { cents: 54_000, chargeCents: 180_000 }, offersRest: true },
      collected: { state: 'pending', detail: 'part_received', values: { cents: 65_340 } },
    });
    expect((await stepsOf(app.user, booking)).invoiced).toMatchObject({
      state: 'pending',
      offersRest: false,
    });
    expect(await moneyOf(app.user, booking)).toMatchObject({
      stage: 'part_invoiced',
      invoicedCents: 54_000,
      chargeCents: 180_000,
    });

    await app.editor.act('bookings', booking.id, 'redraft');
    expect(refusal(await app.editor.post(`/api/bookings/${booking.id}/redraft`))).toEqual([
      409,
      'nothing_to_draft',
    ]);
    const [, rest] = (await stage.documentsOf(booking)).invoices;
    expect(rest).toMatchObject({ taxBaseCents: 126_000, totalCents: 152_460 });
    await app.admin.act('invoices', rest.id, 'issue');
    expect(await states(booking)).toEqual(['done', 'pending']);
    await pay(rest, 152_460);
    expect(await states(booking)).toEqual(['done', 'done']);
    expect(await moneyOf(app.user, booking)).toMatchObject({ stage: 'collected' });
  });

  test('can have its rest invoiced after someone has left', async () => {
    const leaver = await app.addAccount();
    const booking = await withAdvance({ lineup: [{ userId: leaver.id }] });
    await app.admin.act('users', leaver.id, 'disable');
    await app.editor.act('bookings', booking.id, 'redraft');
    expect((await stage.documentsOf(booking)).invoices).toHaveLength(2);
  });

  test('counts issued correctives, and is finished by correcting the charge', async () => {
    const { booking, invoice } = await stage.confirmed();
    await app.admin.act('invoices', invoice.id, 'issue');
    const issue = await discount(invoice, 10_000);
    expect(await states(booking)).toEqual(['done', 'pending']);
    await issue();
    await pay(invoice, 205_700);
    for (const reader of [app.admin, app.user])
      expect((await stepsOf(reader, booking)).invoiced).toMatchObject({
        state: 'pending',
        values: { cents: 170_000 },
      });
    await app.editor.update('bookings', booking.id, { chargeCents: 170_000 });
    expect(await states(booking)).toEqual(['done', 'done']);
  });

  test('once settled, lets the charge come down to what is invoiced and to nothing else', async () => {
    const booking = await withAdvance({ date: '2026-10-01' });
    const settlement = await settle(booking);
    expect(await states(booking)).toEqual(['pending', 'pending']);
    const change = async (values) => refusal(await app.editor.patch(`/api/bookings/${booking.id}`, values));
    expect(await change({ chargeCents: 60_000 })).toEqual([400, { chargeCents: 'booking_terms_settled' }]);
    expect(await change({ chargeCents: 54_000, date: '2026-10-02' })).toEqual([
      400,
      { date: 'booking_terms_settled' },
    ]);
    await app.editor.update('bookings', booking.id, { chargeCents: 54_000 });
    expect(await states(booking)).toEqual(['done', 'done']);
    expect(await app.admin.read(`/api/settlements/${settlement.id}`)).toMatchObject({
      chargeCents: 180_000,
      version: settlement.version,
    });
  });

  test('once settled, takes a corrective for a discount and says so', async () => {
    const { booking, invoice } = await stage.confirmed({ date: '2026-10-02' });
    await settle(booking);
    await app.admin.act('invoices', invoice.id, 'issue');
    const issue = await discount(invoice, 10_000);
    await issue();
    await pay(invoice, 205_700);
    expect(await stepsOf(app.admin, booking)).toMatchObject({
      invoiced: { state: 'done', detail: 'discounted', values: { cents: 170_000, chargeCents: 180_000 } },
      collected: { state: 'done' },
    });
  });
});
