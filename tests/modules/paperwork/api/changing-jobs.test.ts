import { expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { inboxOf, pathOf, trioJob, useStage, warningsOn } from '@support/jobs';

const { app, stage } = useStage();
const change = ({ id }, values) => app.editor.update('bookings', id, values);
const codes = async (booking) => (await warningsOn(app.admin, 'bookings', booking)).map(({ code }) => code);
const progress = (account, { id }) => account.read(`/api/bookings/${id}/checklist`);

test('a substitution swaps the contract and the sheet, and tells each person their own news once', async () => {
  const { booking, ana, brais, carla, dani, driver, news } = await trioJob(app, stage);
  const swap = { outId: carla.id, inId: dani.id };
  const preview = await app.editor.act('bookings', booking.id, 'preview', { substitute: swap });
  expect(preview.told).toEqual(['Ana', 'Brais', 'Carla', 'Dani', 'Driver']);
  expect(preview.papers.map(({ resource, outcome }) => `${resource} ${outcome}`).sort()).toEqual([
    'contracts created',
    'contracts removed',
    'routesheets changed',
  ]);
  expect(await news(carla)).toEqual([]);

  await app.editor.act('bookings', booking.id, 'substitute', swap);
  const { contracts, sheets } = await stage.documentsOf(booking);
  expect(contracts.map(({ professionalId }) => professionalId)).toEqual([ana.id, brais.id, dani.id]);
  expect(sheets[0].crew.map(({ userId }) => userId)).toEqual([ana.id, brais.id, driver.id, dani.id]);
  expect(await news(carla)).toMatchObject([{ subject: expect.stringContaining('You are no longer on') }]);
  const [welcome, ...more] = await news(dani);
  expect([welcome.subject, more]).toEqual([`Booking confirmed: ${booking.label}`, []]);
  expect(welcome.text).not.toContain('changed');
  expect(await carla.read('/api/bookings?view=mine')).toEqual([]);
  expect(await dani.read('/api/bookings?view=mine')).toHaveLength(1);

  const again = (body) => app.editor.post(`/api/bookings/${booking.id}/substitute`, body);
  expect(refusal(await again({ outId: ana.id, inId: dani.id }))).toEqual([
    400,
    { inId: 'already_in_lineup' },
  ]);
  expect(refusal(await again(swap))).toEqual([400, { outId: 'not_in_lineup' }]);
  expect((await ana.post(`/api/bookings/${booking.id}/preview`, {})).status).toBe(403);
});

test('a new time and venue reach the line-up and the driver once, and reset the sheet', async () => {
  const { booking, crew, ana, news } = await trioJob(app, stage);
  await ana.put(`/api/profile/${ana.id}`, { notifyBy: 'inbox' });
  const venue = await app.admin.create('contacts', { name: 'Teatro Vello', city: 'Noia' });
  await change(booking, { startTime: '22:30', venueId: venue.id });
  for (const member of crew)
    expect(await news(member)).toMatchObject([{ text: expect.stringContaining('22:30') }]);
  const { sheets, invoices } = await stage.documentsOf(booking);
  expect(sheets).toMatchObject([
    {
      venueId: venue.id,
      address: 'Noia',
      revision: 2,
      confirmedBy: [],
      stops: [{ time: '05:00' }, { time: '22:30' }],
    },
  ]);
  expect(invoices[0].concept).toMatch(/Teatro Vello$/);
  await change(booking, { notes: 'Nothing for the crew' });
  expect(await news(ana)).toEqual([]);
});

test('a new date moves every stop, and no draft keeps the old one', async () => {
  const { booking, contracts, invoice, driver, news } = await trioJob(app, stage, { date: '2027-03-06' });
  await app.editor.update('contracts', contracts[0].id, { grossCents: 200_00 });
  await app.editor.update('invoices', invoice.id, { notes: 'Agreed for 06/03/2027' });
  await change(booking, { date: '2027-03-13' });
  const after = await stage.documentsOf(booking);
  expect(JSON.stringify(after)).not.toMatch(/06\/03\/2027|2027-03-06/);
  expect(after.contracts[0]).toMatchObject({
    id: contracts[0].id,
    startDate: '2027-03-13',
    grossCents: 200_00,
  });
  expect(after.sheets).toMatchObject([{ date: '2027-03-13', stops: [{ day: '2027-03-13' }, { day: null }] }]);
  expect(await news(driver)).toHaveLength(1);
  expect(await codes(booking)).toEqual([]);
});

test('a lower fee changes the draft invoice, and offers the corrective for an issued one', async () => {
  const { booking, invoice } = await stage.confirmed({ chargeCents: 1200_00 });
  await change(booking, { chargeCents: 1000_00 });
  expect(await app.admin.act('invoices', invoice.id, 'issue')).toMatchObject({ taxBaseCents: 1000_00 });
  await change(booking, { chargeCents: 700_00 });
  expect(await warningsOn(app.admin, 'bookings', booking)).toMatchObject([
    {
      code: 'invoiced_too_much',
      params: { amount: '300,00\u00a0€' },
      path: `/projects/bookings/${booking.id}?do=correct-excess`,
    },
  ]);
  await app.admin.act('bookings', booking.id, 'correct-excess');
  const [, corrective] = (await stage.documentsOf(booking)).invoices;
  expect(await app.admin.act('invoices', corrective.id, 'issue')).toMatchObject({
    taxBaseCents: -300_00,
    vatCents: -63_00,
  });
  expect(await codes(booking)).toEqual([]);
  await change(booking, { chargeCents: 750_00 });
  expect((await stage.documentsOf(booking)).invoices[2]).toMatchObject({
    status: 'draft',
    taxBaseCents: 50_00,
  });
});

test('turning freelance replaces a draft contract, and leaves a signed one to be annulled', async () => {
  const { booking, contracts } = await stage.confirmed();
  await app.editor.act('contracts', contracts[0].id, 'sign');
  await change(booking, {
    lineup: booking.lineup.map(({ userId }) => ({ userId, contractType: 'freelance' })),
  });
  const kinds = async () =>
    (await stage.documentsOf(booking)).contracts.map((each) => `${each.contractType} ${each.status}`);
  expect(await kinds()).toEqual(['artistic signed', 'freelance draft']);
  expect(await codes(booking)).toEqual(['contract_other_type']);
  await app.editor.act('contracts', contracts[0].id, 'annul');
  expect(await kinds()).toEqual(['artistic annulled', 'freelance draft', 'freelance draft']);
  expect(await codes(booking)).toEqual([]);
});

test('a standing contract outlives the first of the bookings that share it', async () => {
  const lineup = [{ userId: (await app.addAccount()).id, contractType: 'permanent' }];
  const [first, second] = [await stage.confirmed({ lineup }), await stage.confirmed({ lineup })];
  await app.admin.act('bookings', first.booking.id, 'cancel');
  expect((await stage.documentsOf(second.booking)).contracts).toMatchObject([{ id: first.contracts[0].id }]);
});

test('a rained-off job is invoiced and settled for the half that is due', async () => {
  const { booking, contracts } = await stage.confirmed({ date: '2026-10-03', chargeCents: 1000_00 });
  await app.admin.act('contracts', contracts[0].id, 'register', { registeredOn: '2026-10-02' });
  expect(refusal(await app.admin.post(`/api/bookings/${booking.id}/cancel`, { dueCents: 1000_01 }))).toEqual([
    400,
    { dueCents: 'due_above_charge' },
  ]);
  await app.admin.act('bookings', booking.id, 'cancel', { dueCents: 500_00 });
  const { invoices } = await stage.documentsOf(booking);
  expect(await app.admin.act('invoices', invoices[0].id, 'issue')).toMatchObject({ taxBaseCents: 500_00 });
  const settlement = await app.admin.create('settlements', { bookingId: booking.id });
  expect(await app.admin.act('settlements', settlement.id, 'approve')).toMatchObject({ chargeCents: 500_00 });
  expect((await progress(app.admin, booking)).steps.map(({ name, state }) => `${name} ${state}`)).toEqual([
    'invoiced done',
    'collected pending',
    'settled done',
  ]);
  // The draft that was kept for its registration would otherwise stay open for good.
  expect(await codes(booking)).toContain('contract_of_cancelled_job');
  await app.admin.act('contracts', contracts[0].id, 'annul');
});

test('a show at 00:30 belongs to the night of its date everywhere', async () => {
  const late = await stage.confirmed({ date: '2027-04-17', startTime: '00:30' });
  const early = await stage.confirmed({ date: '2027-04-17', startTime: '21:00' });
  expect([late.sheet.date, late.contracts[0].startDate, late.invoice.serviceDate]).toEqual(
    Array(3).fill('2027-04-17'),
  );
  const { bookings } = await app.editor.read('/api/bookings/calendar?month=2027-04');
  expect(bookings.map(({ id }) => id)).toEqual([early.booking.id, late.booking.id]);
  const { url } = await app.user.create('profile/calendar');
  expect(String((await app.guest.get(pathOf(url))).bytes)).toContain('DTSTART:20270417T223000Z');
});

test('the driver opens the job and claims a trip, and nothing tells him the fee', async () => {
  const { booking, driver, ana } = await trioJob(app, stage, { chargeCents: 1234_56, notes: 'Fee 1234' });
  const trip = {
    bookingId: booking.id,
    origin: 'Lugo',
    destination: 'Vigo',
    startDate: '2026-10-03',
    km: 10,
  };
  expect(await driver.create('trips', trip)).toMatchObject({ travellerId: driver.id });
  for (const path of [
    '',
    `/${booking.id}`,
    '/totals',
    `/${booking.id}/checklist`,
    '/export?format=csv',
    `/calendar?month=${booking.date.slice(0, 7)}`,
  ]) {
    const { status, bytes } = await driver.get(`/api/bookings${path}`);
    expect([path, status, /1\.?,?234/.test(String(bytes))]).toEqual([path, 200, false]);
  }
  expect(await driver.read('/api/bookings?chargeCents_gte=1')).toEqual([]);
  for (const path of ['comments', 'agreement', 'history'])
    expect((await driver.get(`/api/bookings/${booking.id}/${path}`)).status).toBe(403);
  expect(await ana.read('/api/bookings?chargeCents_gte=1')).toMatchObject([{ chargeCents: 1234_56 }]);
});

test('a member amends and withdraws a request, hears why one is declined, and tonight reaches the office at once', async () => {
  await app.editor.put(`/api/profile/${app.editor.id}`, { notifyBy: 'digest' });
  const ask = (date: string) =>
    app.user.create('bookings', { date, projectId: stage.project.id, producerName: 'Festas' });
  const [tonight, later, third] = [await ask('2026-10-07'), await ask('2027-06-01'), await ask('2027-06-02')];
  expect((await app.mailTo(app.editor.email)).map(({ subject }) => subject)).toEqual([
    `Nueva solicitud: ${tonight.label}`,
  ]);
  expect(await app.user.update('bookings', later.id, { chargeCents: 900_00 })).toMatchObject({
    chargeCents: 900_00,
  });
  expect((await stage.mate.patch(`/api/bookings/${later.id}`, { notes: 'x' })).status).toBe(403);
  expect(await app.user.act('bookings', later.id, 'withdraw')).toMatchObject({ status: 'cancelled' });
  await app.editor.act('bookings', tonight.id, 'decline', { cancelReason: 'Sen furgoneta' });
  await app.admin.delete(`/api/bookings/${third.id}`);
  expect((await inboxOf(app.user)).slice(0, 2)).toMatchObject([
    { subject: `Solicitud eliminada: ${third.label}` },
    { body: expect.stringContaining('Sen furgoneta') },
  ]);
});

test('pay that runs ahead of the invoice shows as paid, and as neither invoiced nor collected', async () => {
  const { booking } = await stage.confirmed({ date: '2026-10-02' });
  const { id } = await app.admin.create('settlements', { bookingId: booking.id });
  await change(booking, { chargeCents: 900_00 });
  expect(await app.admin.act('settlements', id, 'approve')).toMatchObject({ chargeCents: 900_00 });
  await app.admin.act('settlements', id, 'pay');
  expect((await progress(app.user, booking)).money).toMatchObject({
    stage: 'paid',
    reached: ['approved', 'paid'],
  });
});

test('the board gives each job its next step, and does a step for many with one message each', async () => {
  const person = await app.addAccount();
  const lineup = [{ userId: person.id }];
  const jobs = [
    await stage.request({ date: '2026-10-09', lineup }),
    await stage.request({ date: '2026-10-11', lineup }),
  ];
  const bookingIds = jobs.map(({ id }) => id);
  await app.editor.create('bookings/steps', { step: 'confirm', bookingIds });
  expect(await inboxOf(person)).toHaveLength(1);
  app.advance(24 * 3_600_000);
  const rowsOf = async (query: string) =>
    (await app.editor.read(`/api/bookings/board${query}`)).rows.filter(({ booking }) =>
      bookingIds.includes(booking.id),
    );
  expect(await rowsOf('')).toMatchObject([{ step: { name: 'signed' }, isLate: true }, { isLate: false }]);
  expect(await rowsOf('?late=true')).toHaveLength(1);
  expect((await app.editor.post('/api/bookings/steps', { step: 'issue', bookingIds })).status).toBe(403);
  expect((await app.user.get('/api/bookings/board')).status).toBe(403);
});
