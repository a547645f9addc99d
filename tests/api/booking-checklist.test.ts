import { beforeAll, expect, test } from 'vitest';
import { useApp } from '../support/app';
import { refusal, setStage } from '../support/bookings';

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
  });
});

test('each role is offered only what it may do', async () => {
  const { booking } = await stage.confirmed();
  const verbs = async (client) =>
    (await progress(client, booking)).steps.map(({ next }) => next?.verb ?? '-').join(' ');
  expect(await verbs(app.admin)).toBe('sign register open publish issue - settle');
  expect(await verbs(app.editor)).toBe('sign register open publish open - settle');
  expect(await verbs(app.partner)).toBe('open open open open open - -');
  expect(await verbs(app.user)).toBe('open open open - - - -');
});

test("a member learns nothing of drafts or of a colleague's papers", async () => {
  const { booking, contracts } = await stage.confirmed();
  await app.editor.act('contracts', contracts[0].id, 'sign');
  await app.editor.create('settlements', { bookingId: booking.id });
  const steps = await stepsOf(app.user, booking);
  expect(steps).toMatchObject({
    signed: { state: 'done', values: { total: 1 } },
    sheet: { detail: 'no_sheet' },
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
