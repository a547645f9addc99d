import { beforeAll, describe, expect, test } from 'vitest';
import { MAX_CENTS } from '@platform/domain/limits';
import { useApp } from '@support/app';
import { refusal, setStage } from '@support/bookings';

const app = useApp();
let stage;
beforeAll(async () => void (stage = await setStage(app)));

const run = (client, { id }, verb: string, body?) => client.post(`/api/bookings/${id}/${verb}`, body);
const warningsOf = (client, { id }) => client.read(`/api/bookings/${id}/warnings`);
const counts = async (booking) => Object.values(await stage.documentsOf(booking)).map((rows) => rows.length);
const subjectsFor = async ({ email }, { label }) =>
  (await app.mailTo(email)).map(({ subject }) => subject).filter((subject) => subject.includes(label));

describe("a member's request", () => {
  const ask = (values) =>
    app.user.post('/api/bookings', { date: '2027-03-01', projectId: stage.project.id, ...values });

  test("takes the project's line-up, whatever line-up or status it sends", async () => {
    const { body } = await ask({
      producerName: 'Comisión de festas',
      status: 'confirmed',
      lineup: [{ userId: app.user.id, share: 99 }],
    });
    expect(body).toMatchObject({
      status: 'requested',
      requestedById: app.user.id,
      lineup: [
        { userId: app.user.id, share: 2, contractType: 'artistic' },
        { userId: stage.mate.id, share: 1 },
      ],
    });
    expect(await counts(body)).toEqual([0, 0, 0]);
  });

  test('names a contact of their own or a producer in words', async () => {
    const own = await app.user.create('contacts', { name: 'ANPA' });
    expect((await ask({ producerId: own.id })).body.labels.producerId).toBe('ANPA');
    expect(refusal(await ask({ producerId: stage.producer.id }))).toEqual([
      400,
      { producerId: 'unknown_reference' },
    ]);
    expect(refusal(await ask({}))).toEqual([400, { producerName: 'producer_needed' }]);
  });

  test("is refused for another's project or a closed one, and from a partner", async () => {
    const values = { date: '2027-03-02', projectId: stage.project.id, producerName: 'X' };
    expect(refusal(await app.user2.post('/api/bookings', values))).toEqual([
      400,
      { projectId: 'unknown_reference' },
    ]);
    expect((await app.partner.post('/api/bookings', values)).status).toBe(403);
    const closed = await app.admin.create('projects', {
      name: 'Old',
      status: 'closed',
      members: [{ userId: app.user.id }],
    });
    expect(refusal(await ask({ projectId: closed.id, producerName: 'X' }))).toEqual([
      400,
      { projectId: 'project_closed' },
    ]);
  });
});

test('the default line-up skips disabled accounts, knows freelancers and remembers the last jobs', async () => {
  const [freelancer, gone, technician] = [
    await app.addAccount({ profileType: 'freelancer' }),
    await app.addAccount(),
    await app.addAccount(),
  ];
  const members = [freelancer, gone, technician].map(({ id }) => ({ userId: id }));
  const { id: projectId } = await app.admin.create('projects', { name: 'Trío', members });
  await app.admin.act('users', gone.id, 'disable');
  await stage.confirmed({
    projectId,
    lineup: [{ userId: technician.id, jobCategory: 'Son', contractType: 'fixed_term' }],
  });
  expect((await stage.request({ projectId })).lineup).toMatchObject([
    { userId: freelancer.id, contractType: 'freelance', jobCategory: null },
    { userId: technician.id, contractType: 'fixed_term', jobCategory: 'Son' },
  ]);
});

describe('confirming', () => {
  test('drafts the contracts, the route sheet and the invoice, and mails the line-up', async () => {
    const { booking, contracts, sheet, invoice } = await stage.confirmed({ date: '2027-04-10' });
    const concept = 'Actuación de Lúa el 10/04/2027, Sala Nova';
    const terms = {
      status: 'draft',
      startDate: '2027-04-10',
      endDate: '2027-04-10',
      projectId: stage.project.id,
      temporaryReason: concept,
    };
    expect(contracts).toMatchObject([
      { ...terms, professionalId: app.user.id, professionalTaxId: '00000014Z', contributionGroup: '3' },
      { ...terms, professionalId: stage.mate.id },
    ]);
    expect(sheet).toMatchObject({
      status: 'draft',
      date: '2027-04-10',
      address: 'Praza 2, 27002 Lugo',
      stops: [{ time: '21:00' }],
      crew: [{ userId: app.user.id }, { userId: stage.mate.id }],
    });
    expect(invoice).toMatchObject({
      status: 'draft',
      code: null,
      concept,
      serviceDate: '2027-04-10',
      taxBaseCents: 180_000,
      totalCents: 217_800,
    });
    expect(await subjectsFor(stage.mate, booking)).toEqual([
      'Booking confirmed: Lúa · 10/04/2027 · Sala Nova',
    ]);
  });

  test('happens once, however many ask at the same time', async () => {
    const booking = await stage.request();
    const answers = await Promise.all(
      [app.editor, app.admin, app.editor, app.superadmin].map((client) => run(client, booking, 'confirm')),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect(await counts(booking)).toEqual([2, 1, 1]);
    expect(await subjectsFor(stage.mate, booking)).toHaveLength(1);
  });

  test('needs the typed producer matched to a contact when there is a charge', async () => {
    const booking = await stage.request({ producerId: null, producerName: 'Muiño SL' });
    expect(refusal(await run(app.editor, booking, 'confirm'))).toEqual([
      400,
      { producerId: 'producer_to_invoice' },
    ]);
    await app.editor.act('bookings', booking.id, 'confirm', {
      producerId: stage.producer.id,
      chargeCents: 50_000,
    });
    expect((await stage.documentsOf(booking)).invoices).toMatchObject([
      { producerId: stage.producer.id, taxBaseCents: 50_000 },
    ]);
  });

  test('drafts no invoice for a booking without a charge', async () => {
    expect(await counts((await stage.confirmed({ chargeCents: null, producerId: null })).booking)).toEqual([
      2, 1, 0,
    ]);
  });

  test('leaves nothing behind when its last draft fails', async () => {
    // With VAT, the largest amount allowed no longer fits an invoice.
    const booking = await stage.request({ chargeCents: MAX_CENTS });
    expect((await run(app.editor, booking, 'confirm')).status).toBe(400);
    expect(await app.admin.read(`/api/bookings/${booking.id}`)).toMatchObject({
      status: 'requested',
      version: 1,
    });
    expect(await counts(booking)).toEqual([0, 0, 0]);
    expect(await subjectsFor(stage.mate, booking)).toEqual([]);
  });

  test('refuses an empty line-up, and someone who was disabled meanwhile', async () => {
    const empty = await app.admin.create('projects', { name: 'Empty' });
    expect(refusal(await run(app.editor, await stage.request({ projectId: empty.id }), 'confirm'))).toEqual([
      409,
      'lineup_empty',
    ]);
    const leaver = await app.addAccount({ name: 'Xoán' });
    const booking = await stage.request({ lineup: [{ userId: app.user.id }, { userId: leaver.id }] });
    await app.admin.act('users', leaver.id, 'disable');
    const { status, body } = await run(app.editor, booking, 'confirm');
    expect([status, body]).toEqual([409, { errorCode: 'lineup_not_active', params: { name: 'Xoán' } }]);
  });

  test('hires nobody twice: a standing contract serves', async () => {
    const staff = await app.addAccount();
    await app.admin.create('contracts', {
      professionalId: staff.id,
      contractType: 'permanent',
      startDate: '2020-01-01',
    });
    const { contracts } = await stage.confirmed({
      lineup: [{ userId: staff.id, contractType: 'permanent' }, { userId: app.user.id }],
    });
    expect(contracts.map(({ professionalId }) => professionalId)).toEqual([app.user.id]);
  });

  test.each(['permanent', 'permanent_seasonal', 'member'])(
    'drafts one %s contract with no end, in whatever order the bookings come',
    async (contractType) => {
      const { id: userId } = await app.addAccount();
      const held = () => app.admin.read(`/api/contracts?professionalId=${userId}`);
      const book = (date: string) => stage.confirmed({ date, lineup: [{ userId, contractType }] });
      await book('2027-07-10');
      await book('2027-08-10');
      expect(await held()).toMatchObject([
        { contractType, startDate: '2027-07-10', endDate: null, daysWorked: null },
      ]);
      await book('2027-07-01');
      expect(await held()).toMatchObject([{ startDate: '2027-07-01', endDate: null }]);
    },
  );
});

test('a new date is mailed to the line-up, unless the booking is a request or both days have passed', async () => {
  const player = await app.addAccount({ language: 'gb' });
  const lineup = [{ userId: player.id }];
  const { booking } = await stage.confirmed({ date: '2027-09-01', lineup });
  const { booking: past } = await stage.confirmed({ date: '2026-08-01', lineup });
  await app.editor.update('bookings', (await stage.request({ lineup })).id, { date: '2027-09-20' });
  await app.editor.update('bookings', past.id, { date: '2026-08-02' });
  await app.editor.update('bookings', booking.id, { notes: 'Sen cambio de data' });
  await app.editor.update('bookings', booking.id, { date: '2027-09-08' });
  expect(
    (await app.mailTo(player.email)).filter(({ subject }) => subject.startsWith('New date')),
  ).toMatchObject([
    {
      subject: 'New date: Lúa · 08/09/2027 · Sala Nova',
      text: expect.stringContaining('The booking of 01/09/2027 has moved to 08/09/2027'),
    },
  ]);
});

test('the drafts follow a change after confirming, and redrafting then adds nothing', async () => {
  const { booking } = await stage.confirmed();
  expect(await warningsOf(app.editor, booking)).toEqual([]);
  expect(refusal(await run(app.editor, booking, 'redraft'))).toEqual([409, 'nothing_to_draft']);
  await app.editor.update('bookings', booking.id, {
    date: '2027-05-05',
    lineup: [{ userId: app.user.id }, { userId: app.user2.id }],
  });
  expect(await warningsOf(app.editor, booking)).toEqual([]);
  expect(await warningsOf(app.user, booking)).toEqual([]);
  await app.editor.act('bookings', booking.id, 'redraft');

  expect(await stage.documentsOf(booking)).toMatchObject({
    contracts: [app.user, app.user2].map(({ id }) => ({ professionalId: id, startDate: '2027-05-05' })),
    sheets: [{ date: '2027-05-05', crew: [{ userId: app.user.id }, { userId: app.user2.id }] }],
    invoices: [{ serviceDate: '2027-05-05', taxBaseCents: 180_000 }],
  });
  expect(await warningsOf(app.editor, booking)).toEqual([]);

  const other = await app.admin.create('projects', { name: 'Other' });
  expect(refusal(await app.editor.patch(`/api/bookings/${booking.id}`, { projectId: other.id }))).toEqual([
    400,
    { projectId: 'booking_has_documents' },
  ]);
});

test('a double booking is warned of, but only with bookings that the reader may see', async () => {
  const date = '2027-06-06';
  const solo = await app.admin.create('projects', { name: 'Solo', members: [{ userId: stage.mate.id }] });
  const first = await stage.request({ date });
  const elsewhere = await stage.request({ date, projectId: solo.id });
  expect(await warningsOf(app.editor, first)).toEqual([
    {
      code: 'people_double_booked',
      params: { name: elsewhere.label, people: 'Antón' },
      path: `/projects/bookings/${elsewhere.id}`,
    },
  ]);
  expect(await warningsOf(app.user, first)).toEqual([]);
  await app.admin.act('bookings', elsewhere.id, 'cancel');
  await stage.request({ date });
  expect(await warningsOf(app.editor, first)).toMatchObject([{ code: 'project_double_booked' }]);
});

test('a booking is done only from its date on', async () => {
  const [todays, tomorrows] = [
    await stage.confirmed({ date: '2026-10-07' }),
    await stage.confirmed({ date: '2026-10-08' }),
  ];
  expect((await run(app.editor, todays.booking, 'complete')).body.status).toBe('done');
  expect(refusal(await run(app.editor, tomorrows.booking, 'complete'))).toEqual([
    409,
    'booking_still_to_come',
  ]);
});

describe('cancelling', () => {
  test('removes untouched drafts, frees the date and locks the booking', async () => {
    const { booking } = await stage.confirmed();
    expect(await app.admin.act('bookings', booking.id, 'cancel', { cancelReason: 'Chove' })).toMatchObject({
      status: 'cancelled',
      cancelReason: 'Chove',
      remaining: [],
    });
    expect(await counts(booking)).toEqual([0, 0, 0]);
    expect((await subjectsFor(stage.mate, booking)).sort()).toEqual([
      `Booking cancelled: ${booking.label}`,
      `Booking confirmed: ${booking.label}`,
    ]);
    expect(refusal(await run(app.admin, booking, 'confirm'))).toEqual([409, 'action_not_available']);
    expect(refusal(await app.admin.patch(`/api/bookings/${booking.id}`, { notes: 'x' }))).toEqual([
      409,
      'record_locked',
    ]);
  });

  test('keeps what was signed, edited or made by hand, and tells each reader their part of it', async () => {
    const { booking, contracts, invoice } = await stage.confirmed();
    await app.editor.act('contracts', contracts[0].id, 'sign');
    await app.editor.update('invoices', invoice.id, { notes: 'Pedido 7' });
    const byHand = await app.editor.create('contracts', {
      professionalId: app.user2.id,
      bookingId: booking.id,
      startDate: booking.date,
      contractType: 'artistic',
    });
    const { remaining } = await app.admin.act('bookings', booking.id, 'cancel');
    expect(remaining).toMatchObject([
      { resource: 'contracts', id: contracts[0].id, status: 'signed' },
      { resource: 'contracts', id: byHand.id, status: 'draft' },
      { resource: 'invoices', id: invoice.id, status: 'draft' },
    ]);
    expect(await counts(booking)).toEqual([2, 0, 1]);
    expect((await app.user.read(`/api/bookings/${booking.id}`)).remaining).toMatchObject([
      { id: contracts[0].id },
    ]);
    expect((await stage.mate.read(`/api/bookings/${booking.id}`)).remaining).toEqual([]);
  });

  test('leaves nobody to register, and warns on the contract and the draft invoice that remain', async () => {
    const { booking, contracts, invoice } = await stage.confirmed({ date: '2026-10-09' });
    const { id } = await app.editor.act('contracts', contracts[0].id, 'sign');
    await app.editor.update('invoices', invoice.id, { notes: 'Pedido 8' });
    const staff = await app.editor.create('contracts', {
      professionalId: (await app.addAccount()).id,
      bookingId: booking.id,
      startDate: booking.date,
      contractType: 'permanent',
    });
    const unregistered = async () =>
      (await app.editor.read(`/api/contracts?view=unregistered&bookingId=${booking.id}`)).map(
        (row) => row.id,
      );
    expect(await unregistered()).toContain(id);
    await app.admin.act('bookings', booking.id, 'cancel');
    expect(await unregistered()).toEqual([staff.id]);
    for (const path of [`contracts/${id}`, `invoices/${invoice.id}`]) {
      expect(await app.editor.read(`/api/${path}/warnings`)).toContainEqual({
        code: 'booking_cancelled',
        params: { name: booking.label },
        path: `/projects/bookings/${booking.id}`,
      });
    }
  });
});

test('members and guests read the booking as it is, and none of its history', async () => {
  const { booking } = await stage.confirmed({ notes: 'Pagan tarde', lineup: [{ userId: app.user2.id }] });
  await app.editor.update('bookings', booking.id, { notes: null, chargeCents: 150_000 });
  const path = `/api/bookings/${booking.id}`;
  for (const reader of [app.user, app.user2]) {
    expect((await reader.get(`${path}/history`)).status).toBe(403);
    expect(await reader.read(path)).toEqual(await app.editor.read(path));
  }
  expect(JSON.stringify(await app.editor.read(`${path}/history`))).toContain('Pagan tarde');
});

test('each action is denied to those below its rank, and the booking hidden from strangers', async () => {
  const requested = await stage.request();
  const { booking } = await stage.confirmed({ date: '2026-09-01' });
  for (const [verb, target] of [
    ['confirm', requested],
    ['redraft', booking],
    ['complete', booking],
    ['cancel', booking],
  ]) {
    const statuses = [app.user, app.partner, app.user2].map(
      async (client) => (await run(client, target, verb)).status,
    );
    expect(await Promise.all(statuses), verb).toEqual([403, 403, 404]);
  }
  expect((await run(app.editor, booking, 'cancel')).status).toBe(403);
  expect((await app.user.patch(`/api/bookings/${requested.id}`, { chargeCents: 1 })).status).toBe(403);
  expect((await app.user2.get(`/api/bookings/${booking.id}/checklist`)).status).toBe(404);
});

test("the calendar holds one month of the reader's bookings, in order", async () => {
  const moments = [
    ['2028-02-29', '22:00'],
    ['2028-02-29', '12:00'],
    ['2028-02-01', null],
    ['2028-01-31', null],
    ['2028-03-01', null],
  ];
  for (const [date, startTime] of moments) await stage.request({ date, startTime });
  const { bookings, today } = await app.user.read('/api/bookings/calendar?month=2028-02');
  expect(bookings.map(({ date, startTime }) => [date, startTime])).toEqual([
    moments[2],
    moments[1],
    moments[0],
  ]);
  expect(today).toBe('2026-10-07');
  expect((await app.user2.read('/api/bookings/calendar?month=2028-02')).bookings).toEqual([]);
  expect((await app.user.read('/api/bookings/calendar')).month).toBe('2026-10');
  expect(refusal(await app.user.get('/api/bookings/calendar?month=2028-13'))).toEqual([
    400,
    { month: 'invalid_date' },
  ]);
});
