import { expect, test } from 'vitest';
import { addDays } from '@platform/domain/dates';
import { refusal } from '@support/bookings';
import { pdfText } from '@support/files';
import { inboxOf, useStage } from '@support/jobs';

const { app, stage } = useStage();
const checklist = ({ id }) => app.admin.read(`/api/bookings/${id}/checklist`);
const stateOf = async (booking, name: string) =>
  (await checklist(booking)).steps.find((step) => step.name === name).state;

async function tourOf(first: string, length: number, values = {}) {
  const booking = await stage.request({ date: first, chargeCents: 1500_00, ...values });
  const dates = Array.from({ length: length - 1 }, (_, index) => addDays(first, index + 1));
  const { tourId } = await app.editor.act('bookings', booking.id, 'repeat', {
    dates,
    tourName: `Xira ${first}`,
  });
  return { id: tourId, dates: await app.admin.read(`/api/bookings?tourId=${tourId}&_sort=date`) };
}

test('copies are requests with no papers, and no date is taken twice', async () => {
  const { booking } = await stage.confirmed({ date: '2027-07-01' });
  const repeat = (dates, account = app.editor) =>
    account.post(`/api/bookings/${booking.id}/repeat`, { dates });
  const { bookingIds } = (await repeat(['2027-07-02', '2027-07-03'])).body;
  expect(await app.admin.read(`/api/bookings/${bookingIds[1]}`)).toMatchObject({
    date: '2027-07-03',
    status: 'requested',
    chargeCents: 1800_00,
  });
  expect(await stage.documentsOf({ id: bookingIds[0] })).toEqual({ contracts: [], sheets: [], invoices: [] });
  for (const second of ['2027-07-09', '2027-07-02', '2027-07-01'])
    expect(refusal(await repeat(['2027-07-09', second]))).toEqual([400, { 'dates.1': 'date_repeated' }]);
  expect((await repeat(['2027-07-09'], app.user)).status).toBe(403);
});

test('twelve dates at 1,500 make one invoice of 18,000, and none can be billed again', async () => {
  const { id, dates } = await tourOf('2026-09-01', 12);
  await app.editor.act('tours', id, 'confirm');
  await app.editor.act('tours', id, 'invoice');
  const [draft, ...others] = await app.admin.read(`/api/invoices?bookingId=${dates[7].id}`);
  expect([draft.taxBaseCents, draft.lines.length, others]).toEqual([18_000_00, 12, []]);
  await app.admin.act('invoices', draft.id, 'issue');
  await app.admin.act('invoices', draft.id, 'payments', { date: '2026-10-07', amountCents: 10_890_00 });
  expect(await checklist(dates[3])).toMatchObject({
    lacksDrafts: false,
    billing: { invoicedCents: 1500_00, collectedCents: 907_50 },
  });
  await app.admin.act('invoices', draft.id, 'payments', { date: '2026-10-07', amountCents: 10_890_00 });
  for (const date of dates)
    expect([await stateOf(date, 'invoiced'), await stateOf(date, 'collected')]).toEqual(['done', 'done']);

  expect(refusal(await app.editor.post(`/api/tours/${id}/invoice`))).toEqual([
    409,
    'tour_has_nothing_to_bill',
  ]);
  const again = {
    producerId: stage.producer.id,
    concept: 'Again',
    lines: [{ description: 'x', unitPriceCents: 1500_00, bookingId: dates[0].id }],
  };
  expect(refusal(await app.admin.post('/api/invoices', again))).toEqual([
    400,
    { 'lines.0.bookingId': 'date_billed_already' },
  ]);

  await app.editor.act('tours', id, 'settle');
  await app.admin.act('tours', id, 'approve');
  expect(await stateOf(dates[11], 'settled')).toBe('done');
});

test('an advance leaves the rest to the draft that the date already had', async () => {
  const { booking, invoice } = await stage.confirmed();
  const lines = [{ description: 'Advance', unitPriceCents: 500_00, bookingId: booking.id }];
  const advance = await app.admin.create('invoices', {
    producerId: stage.producer.id,
    concept: 'Advance',
    lines,
  });
  expect(await app.admin.act('invoices', advance.id, 'issue')).toMatchObject({ projectId: stage.project.id });
  expect(await app.admin.act('invoices', invoice.id, 'issue')).toMatchObject({ taxBaseCents: 1300_00 });
  expect(await stateOf(booking, 'invoiced')).toBe('done');
});

test('a change to the tour is one message, its joint draft follows, and the itinerary has no fee', async () => {
  const [out, substitute] = [await app.addAccount(), await app.addAccount({ name: 'Dani' })];
  const { id, dates } = await tourOf('2027-08-01', 3, { lineup: [{ userId: out.id }] });
  await app.editor.act('tours', id, 'confirm');
  await app.editor.act('tours', id, 'invoice');
  await app.editor.act('tours', id, 'change', {
    shiftDays: 7,
    feeCents: 1400_00,
    outId: out.id,
    inId: substitute.id,
  });
  expect([(await inboxOf(out)).length, (await inboxOf(substitute)).length]).toEqual([2, 1]);
  await app.admin.act('bookings', dates[0].id, 'cancel');
  expect(await app.admin.read(`/api/invoices?bookingId=${dates[1].id}`)).toMatchObject([
    { taxBaseCents: 2800_00, serviceDate: '2027-08-10' },
  ]);
  const text = await pdfText((await app.user.get(`/api/tours/${id}/itinerary`)).bytes);
  expect(text).toMatch(/09\/08\/2027.*Dani.*10\/08\/2027/s);
  expect(text).not.toMatch(/1\.400|08\/08\/2027/);
});

test("a booking joins no other project's tour", async () => {
  const project = await app.admin.create('projects', { name: 'Outra banda' });
  const { id: tourId } = await app.admin.create('tours', { name: 'Xira allea', projectId: project.id });
  const { id, date, projectId } = await stage.request({ date: '2027-12-01' });
  const refused = [400, { tourId: 'tour_of_another_project' }];
  expect(refusal(await app.admin.post('/api/bookings', { date, projectId, tourId }))).toEqual(refused);
  expect(refusal(await app.admin.post(`/api/bookings/${id}/join-tour`, { tourId }))).toEqual(refused);
});

test("a route sheet's driver has the job among their own", async () => {
  const driver = await app.addAccount();
  const { booking } = await stage.confirmed({ date: '2027-12-02' });
  const { sheets } = await stage.documentsOf(booking);
  expect(await driver.read('/api/bookings?view=mine')).toEqual([]);
  await app.editor.update('routesheets', sheets[0].id, { crew: [{ userId: driver.id }] });
  expect(await driver.read('/api/bookings?view=mine')).toMatchObject([{ id: booking.id }]);
});
