import ICAL from 'ical.js';
import { getDocumentProxy } from 'unpdf';
import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { refusal, setStage } from '@support/bookings';
import { pdfText } from '@support/files';

const app = useApp();
let stage;
beforeAll(async () => void (stage = await setStage(app)));

const STOPS = [
  { time: '01:30', activity: 'Hotel' },
  { time: '20:00', activity: 'Concerto', place: 'Escenario' },
  { time: '16:00', activity: 'Saída' },
];
const urlOf = ({ id }, rest = '') => `/api/routesheets/${id}${rest}`;
const mailAbout = async ({ email }, { title }) =>
  (await app.mailTo(email)).filter(({ subject }) => subject.includes(title));

let serial = 100;
function draft(values = {}) {
  const crew = [{ userId: app.user.id, duty: 'Voz' }, { userId: stage.mate.id }];
  return app.editor.create('routesheets', {
    title: `Xira ${serial++}`,
    date: '2026-10-24',
    stops: STOPS,
    crew,
    ...values,
  });
}
const published = async (values?) => app.editor.act('routesheets', (await draft(values)).id, 'publish');

test('a sheet needs no booking, but then a title and a date; its stops are put in order', async () => {
  expect((await draft()).stops.map(({ time }) => time)).toEqual(['16:00', '20:00', '01:30']);
  expect(refusal(await app.editor.post('/api/routesheets', {}))).toEqual([
    400,
    { title: 'required', date: 'required' },
  ]);
  const late = { title: 'x', date: '2026-10-24', stops: [{ time: '25:30', activity: 'x' }] };
  expect(refusal(await app.editor.post('/api/routesheets', late))).toEqual([
    400,
    { 'stops.0.time': 'invalid_time' },
  ]);
});

test('the address follows a change of venue, unless it is typed with it', async () => {
  const sheet = await draft({ venueId: stage.venue.id });
  expect(sheet.address).toBe('Praza 2, 27002 Lugo');
  expect(
    (await app.editor.update('routesheets', sheet.id, { venueId: stage.producer.id })).address,
  ).toContain('15701');
  expect(
    (await app.editor.update('routesheets', sheet.id, { venueId: stage.venue.id, address: 'Porta 3' }))
      .address,
  ).toBe('Porta 3');
});

describe('publishing', () => {
  test('mails the crew once, each in their language, with what was typed as text', async () => {
    const sheet = await published({ stops: [{ time: '20:00', activity: '<b>Show</b>' }] });
    await app.editor.act('routesheets', sheet.id, 'publish');
    expect(sheet).toMatchObject({ status: 'published', revision: 1, confirmations: '0/2' });
    const [mail, ...more] = await mailAbout(stage.mate, sheet);
    expect(more).toEqual([]);
    expect(mail.subject).toBe(`Route sheet: ${sheet.title} · 24/10/2026`);
    expect(mail.text).toContain('20:00 · <b>Show</b>');
    expect(mail.text).toContain(`/gb/modules/production/routesheets/${sheet.id}`);
    expect(mail.html).not.toContain('<b>');
    expect((await mailAbout(app.user, sheet))[0].subject).toMatch(/^Hoja de ruta/);
  });

  test('needs stops, a crew and a booking that stands', async () => {
    const empty = await draft({ stops: [], crew: [] });
    expect(refusal(await app.editor.post(urlOf(empty, '/publish')))).toEqual([
      400,
      { stops: 'sheet_needs_stops', crew: 'sheet_needs_crew' },
    ]);
    const booking = await stage.request();
    const sheet = await draft({ bookingId: booking.id });
    await app.admin.act('bookings', booking.id, 'cancel');
    expect(refusal(await app.editor.post(urlOf(sheet, '/publish')))).toEqual([
      409,
      'sheet_of_cancelled_booking',
    ]);
    expect(await app.editor.read(urlOf(sheet, '/warnings'))).toMatchObject([
      { code: 'sheet_booking_cancelled' },
    ]);
  });

  test("is what lets the crew and the booking's project read it, and nobody else", async () => {
    const { sheet } = await stage.confirmed({ lineup: [{ userId: stage.mate.id }] });
    const statuses = (rest: string) =>
      Promise.all(
        [stage.mate, app.user, app.user2, app.partner].map(
          async (client) => (await client.get(urlOf(sheet, rest))).status,
        ),
      );
    for (const rest of ['', '/pdf', '/calendar']) expect(await statuses(rest)).toEqual([404, 404, 404, 200]);
    await app.editor.act('routesheets', sheet.id, 'publish');
    expect(await statuses('/calendar')).toEqual([200, 200, 404, 200]);
    expect(await statuses('/history')).toEqual([403, 403, 404, 200]);
    expect((await app.user.post(urlOf(sheet, '/confirm'))).status).toBe(403);
  });
});

test('the sheet of a cancelled booking asks nothing more, and tells its driver', async () => {
  const { booking, sheet } = await stage.confirmed();
  const driver = await app.addAccount({ language: 'gb' });
  const crew = [app.user, stage.mate, driver].map(({ id }) => ({ userId: id }));
  await app.editor.update('routesheets', sheet.id, { crew });
  await app.editor.act('routesheets', sheet.id, 'publish');
  await app.admin.act('bookings', booking.id, 'cancel');
  const refused = [409, 'sheet_of_cancelled_booking'];
  expect(refusal(await app.user.post(urlOf(sheet, '/confirm')))).toEqual(refused);
  expect(refusal(await app.editor.patch(urlOf(sheet), { hotel: 'Hostal' }))).toEqual(refused);
  expect(await app.user.read(urlOf(sheet))).toMatchObject({ awaited: [] });
  expect(await driver.read(urlOf(sheet, '/warnings'))).toEqual([
    { code: 'sheet_booking_cancelled', path: `/projects/bookings/${booking.id}` },
  ]);
  expect((await mailAbout(driver, sheet)).map(({ subject }) => subject)).toContain(
    `Route sheet withdrawn: ${sheet.label}`,
  );
  expect(await pdfText((await driver.get(urlOf(sheet, '/pdf'))).bytes)).toMatch(
    /Bolo cancelado|Booking cancelled/,
  );
});

test('a sheet waits for nobody who cannot confirm it', async () => {
  const [partner, leaver] = [
    await app.addAccount({ role: 'partner', language: 'gb' }),
    await app.addAccount(),
  ];
  const { booking, sheet } = await stage.confirmed({
    lineup: [app.user, partner, leaver].map(({ id }) => ({ userId: id })),
  });
  await app.editor.act('routesheets', sheet.id, 'publish');
  await app.admin.act('users', leaver.id, 'disable');
  expect(await app.editor.read(urlOf(sheet))).toMatchObject({ awaited: [app.user.id], confirmations: '0/1' });
  await app.user.act('routesheets', sheet.id, 'confirm');
  expect(await app.editor.read(`/api/routesheets?view=unconfirmed&id=${sheet.id}`)).toEqual([]);
  const { steps } = await app.editor.read(`/api/bookings/${booking.id}/checklist`);
  expect(steps.find(({ name }) => name === 'sheet')).toMatchObject({
    state: 'done',
    values: { done: 1, total: 1 },
  });
  const mail = (await app.mailTo(partner.email)).find(({ subject }) => subject.startsWith('Route sheet'));
  expect(mail.text).toContain('You need not confirm it');
});

describe('versions', () => {
  test('confirming counts once and leaves the record as it was', async () => {
    const sheet = await published();
    const waiting = async (client) =>
      (await client.read('/api/routesheets?view=toConfirm')).some(({ id }) => id === sheet.id);
    await Promise.all([1, 2].map(() => app.user.act('routesheets', sheet.id, 'confirm')));
    expect(await app.editor.read(urlOf(sheet))).toMatchObject({
      confirmedBy: [app.user.id],
      confirmations: '1/2',
      version: sheet.version,
    });
    expect([await waiting(app.user), await waiting(stage.mate)]).toEqual([false, true]);
  });

  test('a change makes a new one, resets the confirmations and says what changed', async () => {
    const sheet = await published();
    await stage.mate.act('routesheets', sheet.id, 'confirm');
    expect(
      await app.editor.update('routesheets', sheet.id, { stops: STOPS, title: sheet.title }),
    ).toMatchObject({ revision: 1, confirmations: '1/2' });
    expect(await app.editor.update('routesheets', sheet.id, { hotel: 'Hostal' })).toMatchObject({
      revision: 2,
      confirmedBy: [],
      releases: [{ revision: 1 }, { revision: 2, changed: ['hotel'] }],
    });
    const mails = await mailAbout(stage.mate, sheet);
    expect(mails).toHaveLength(2);
    expect(mails.find(({ subject }) => subject.includes('version 2')).text).toContain('has changed (Hotel)');
    expect(refusal(await stage.mate.post(urlOf(sheet, '/confirm'), { version: sheet.version }))).toEqual([
      409,
      'stale_version',
    ]);
  });

  test('someone taken off the crew is told, and loses the sheet', async () => {
    const sheet = await published();
    await app.editor.update('routesheets', sheet.id, { crew: [{ userId: app.user.id }] });
    expect((await mailAbout(stage.mate, sheet)).map(({ subject }) => subject).sort()).toEqual([
      `Route sheet withdrawn: ${sheet.label}`,
      `Route sheet: ${sheet.label}`,
    ]);
    expect((await stage.mate.get(urlOf(sheet))).status).toBe(404);
  });

  test('a published sheet is withdrawn before it is deleted, and comes back as a new version', async () => {
    const sheet = await published();
    await app.user.act('routesheets', sheet.id, 'confirm');
    expect(refusal(await app.admin.delete(urlOf(sheet)))).toEqual([409, 'sheet_published']);
    await app.editor.act('routesheets', sheet.id, 'withdraw');
    expect((await app.user.get(urlOf(sheet))).status).toBe(404);
    expect(await app.editor.act('routesheets', sheet.id, 'publish')).toMatchObject({
      revision: 2,
      confirmedBy: [],
    });
    await app.editor.act('routesheets', sheet.id, 'withdraw');
    expect((await app.admin.delete(urlOf(sheet))).status).toBeLessThan(300);
  });
});

test('only the office writes, publishes and withdraws, and only the crew confirms', async () => {
  const sheet = await published();
  for (const client of [app.user, app.partner]) {
    const answers = [
      client.post(urlOf(sheet, '/publish')),
      client.post(urlOf(sheet, '/withdraw')),
      client.patch(urlOf(sheet), { hotel: 'x' }),
      client.post('/api/routesheets', {}),
    ];
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  }
  expect((await app.admin.post(urlOf(sheet, '/confirm'))).status).toBe(403);
  expect((await app.editor.delete(urlOf(sheet))).status).toBe(403);
});

describe('the PDF', () => {
  const pagesOf = async (bytes) => (await getDocumentProxy(new Uint8Array(bytes))).numPages;
  const longDay = (length: number) =>
    Array.from({ length }, (_, index) => ({
      time: `10:${10 + (index % 50)}`,
      activity: `Parada ${index + 1}.`,
      place: 'Escenario',
    }));

  test('has the stops in order, and neither the fee nor an ID number', async () => {
    const { sheet } = await stage.confirmed();
    await app.editor.update('routesheets', sheet.id, { stops: STOPS });
    await app.editor.act('routesheets', sheet.id, 'publish');
    const text = await pdfText((await app.user.get(urlOf(sheet, '/pdf'))).bytes);
    expect(text).toMatch(/Versión 1.*Sala Nova.*16:00.*20:00.*01:30.*Uxía.*Antón/s);
    expect(text).not.toMatch(/00000014Z|1\.?800|€/);
  });

  test('fits a crowded day on one page, and runs on rather than cut a longer one', async () => {
    const text = 'Unha indicación que ocupa o seu sitio. '.repeat(8);
    const crowded = await draft({
      stops: longDay(36),
      vehicles: text,
      hotel: text,
      phones: text,
      emergencyNotes: text,
      notes: text,
    });
    expect(await pagesOf((await app.editor.get(urlOf(crowded, '/pdf'))).bytes)).toBe(1);
    const { bytes } = await app.editor.get(urlOf(await draft({ stops: longDay(90) }), '/pdf'));
    expect((await pdfText(bytes)).match(/Parada \d+\./g)).toHaveLength(90);
  });
});

describe('the calendar file', () => {
  async function eventsOf(sheet) {
    const { bytes, headers } = await app.editor.get(urlOf(sheet, '/calendar'));
    expect(headers['content-type']).toContain('text/calendar');
    const text = bytes.toString();
    return { text, events: new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent') };
  }

  test('runs past midnight, and a new version replaces the same event', async () => {
    const sheet = await published({ venueId: stage.venue.id });
    const first = await eventsOf(sheet);
    // 16:00 on the 24th and an hour after 01:30 on the 25th, both still in Madrid's summer time.
    expect(first.text).toContain('DTSTART:20261024T140000Z\r\nDTEND:20261025T003000Z\r\n');
    expect(first.events[0].getFirstPropertyValue('location')).toBe('Sala Nova, Praza 2, 27002 Lugo');
    await app.editor.update('routesheets', sheet.id, { hotel: 'Hostal' });
    const second = await eventsOf(sheet);
    expect(second.events[0].getFirstPropertyValue('uid')).toBe(first.events[0].getFirstPropertyValue('uid'));
    expect([first, second].map(({ events }) => events[0].getFirstPropertyValue('sequence'))).toEqual([1, 2]);
  });

  test('cancels the event once its booking is cancelled', async () => {
    const { booking, sheet } = await stage.confirmed();
    await app.editor.act('routesheets', sheet.id, 'publish');
    const state = async () => {
      const [event] = (await eventsOf(sheet)).events;
      return ['status', 'sequence'].map((name) => event.getFirstPropertyValue(name));
    };
    expect(await state()).toEqual(['CONFIRMED', 1]);
    await app.admin.act('bookings', booking.id, 'cancel');
    expect(await state()).toEqual(['CANCELLED', 2]);
  });

  test('keeps typed text as text, and is a whole day while there are no stops', async () => {
    const title = 'Son; luz, e \\ máis';
    const { text, events } = await eventsOf(
      await draft({ title, stops: [], notes: 'a\r\nEND:VEVENT\rBEGIN:VEVENT\nb' }),
    );
    expect(events).toHaveLength(1);
    expect(events[0].getFirstPropertyValue('summary')).toBe(title);
    expect(text.split(/\r\n|\r|\n/).filter((line) => line === 'BEGIN:VEVENT')).toHaveLength(1);
    expect(text).toContain('DTSTART;VALUE=DATE:20261024');
  });
});
