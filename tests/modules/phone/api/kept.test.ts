import { describe, expect, test } from 'vitest';
import { DAY_MS } from '@platform/domain/dates';
import { forgetExpired } from '@platform/server/auth/forget-expired';
import { refusal } from '@support/bookings';
import { picture, tinyPdf } from '@support/files';
import { trioJob, useStage } from '@support/jobs';

const { app, stage } = useStage();
const keptBy = (account) => account.read('/api/phone/kept');
const ids = (records) => records.map(({ id }) => id);

describe('what a device keeps', () => {
  test("is the person's own jobs and published sheets, without money", async () => {
    const { booking, sheet, ana, driver, dani } = await trioJob(app, stage);
    const job = { id: booking.id, date: booking.date, startTime: '21:00', status: 'confirmed' };
    for (const person of [ana, driver]) {
      const kept = await keptBy(person);
      expect(kept.jobs).toEqual([{ ...job, project: 'Trio', place: 'Sala Nova' }]);
      expect(kept.sheets).toMatchObject([
        { id: sheet.id, isCalledOff: false, stops: [{}, { activity: 'Show' }] },
      ]);
    }
    for (const outsider of [dani, app.admin])
      expect(await keptBy(outsider)).toMatchObject({ jobs: [], sheets: [] });

    await app.editor.act('routesheets', sheet.id, 'withdraw');
    expect((await keptBy(ana)).sheets).toEqual([]);
  });

  test('shows that a job is off', async () => {
    const { booking, driver } = await trioJob(app, stage);
    await app.admin.act('bookings', booking.id, 'cancel');
    expect(await keptBy(driver)).toMatchObject({
      jobs: [{ status: 'cancelled' }],
      sheets: [{ isCalledOff: true }],
    });
  });

  test('holds a job through the night that follows it', async () => {
    const { booking, sheet, ana } = await trioJob(app, stage, { date: '2026-10-08' });
    app.setNow('2026-10-09T01:00:00Z');
    const { jobs, sheets } = await keptBy(ana);
    expect([ids(jobs), ids(sheets)]).toEqual([[booking.id], [sheet.id]]);
    app.setNow('2026-10-10T01:00:00Z');
    expect(await keptBy(ana)).toMatchObject({ jobs: [], sheets: [] });
  });

  test('has a registration from when it is done until it is annulled', async () => {
    const { booking, ana, brais } = await trioJob(app, stage);
    const movement = async (kind: string) =>
      (await app.editor.read(`/api/registrations?userId=${ana.id}&kind=${kind}`))[0].id;
    expect((await keptBy(ana)).registrations).toEqual([]);
    const receiptId = await app.editor.upload('alta.pdf', tinyPdf());
    await app.editor.act('registrations', await movement('register'), 'complete', { receiptId });
    expect((await keptBy(ana)).registrations).toMatchObject([
      { kind: 'register', date: booking.date, receiptId },
    ]);
    expect((await keptBy(brais)).registrations).toEqual([]);

    await app.admin.act('bookings', booking.id, 'cancel');
    await app.editor.act('registrations', await movement('annul'), 'complete');
    expect((await keptBy(ana)).registrations).toEqual([]);
  });
});

describe('an expense from a device', () => {
  async function claim(account, key: string, values = {}, photo?: Buffer) {
    const form = new FormData();
    const parts = { ticketCents: 1250, date: '2026-10-06', concept: key, ...values };
    for (const [name, value] of Object.entries(parts)) form.append(name, String(value));
    form.append('file', new Blob([photo ?? (await picture())]), 'ticket.png');
    const encoded = new Response(form);
    const headers = { 'content-type': encoded.headers.get('content-type'), 'idempotency-key': key };
    return account.call('POST', '/api/phone/expenses', Buffer.from(await encoded.arrayBuffer()), headers);
  }
  const claimed = (concept: string) => app.admin.read(`/api/purchases?concept=${concept}`);

  test('is claimed once, with its photo, however late it is sent again', async () => {
    const [first, second] = await Promise.all([claim(app.user, 'Strings'), claim(app.user, 'Strings')]);
    app.advance(40 * DAY_MS);
    await forgetExpired(app.ctx());
    const late = await claim(app.user, 'Strings');
    expect([second, late].map(({ status, body }) => [status, body])).toEqual([
      [201, first.body],
      [201, first.body],
    ]);
    const found = await claimed('Strings');
    expect(found).toMatchObject([{ totalCents: 1250, paidById: app.user.id, status: 'draft' }]);
    const { bytes } = await app.user.get(`/api/purchases/${found[0].id}/files/${found[0].fileId}`);
    expect(bytes).toEqual(await picture());
  });

  test('is owed to whoever sent it, in the office too', async () => {
    await claim(app.editor, 'Tape');
    expect(await claimed('Tape')).toMatchObject([{ paidById: app.editor.id }]);
  });

  test('is refused with its reason, and passes under the same key once corrected', async () => {
    const { id: bookingId } = await stage.request({ date: '2027-03-01' });
    const refusals = [
      await claim(app.user2, 'Fuel', { bookingId }),
      await claim(app.user2, 'Fuel', { paidById: app.user.id }),
      await claim(app.user2, 'Fuel', {}, Buffer.from('no picture')),
      await claim(app.partner, 'Fuel'),
    ];
    expect(refusals.map(refusal)).toEqual([
      [400, { bookingId: 'unknown_reference' }],
      [400, { paidById: 'unknown_field' }],
      [415, 'file_content_mismatch'],
      [403, 'forbidden'],
    ]);
    expect((await claim(app.user2, 'Fuel')).status).toBe(201);
    expect(await claimed('Fuel')).toHaveLength(1);
  });
});
