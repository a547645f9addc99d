import { expect, test } from 'vitest';
import { sendDigests } from '@modules/notifications/server/send-digests';
import { inboxOf, pathOf, useStage, warningsOn } from '@support/jobs';

const { app, stage } = useStage();

async function decidedTrip(person) {
  const trip = await person.create('trips', {
    origin: 'Lugo',
    destination: 'Vigo',
    startDate: '2026-10-03',
    km: 10,
  });
  return app.admin.act('trips', trip.id, 'approve');
}

test('mail goes at once, in the next morning’s digest or not at all, and the inbox has it either way', async () => {
  const people = [];
  for (const notifyBy of ['mail', 'digest', 'inbox']) people.push(await app.addAccount({ notifyBy }));
  for (const person of [...people, people[1]]) await decidedTrip(person);
  const mailCounts = async () => {
    await sendDigests(app.ctx());
    const counts = [];
    for (const { email } of people) counts.push((await app.mailTo(email)).length);
    return counts;
  };
  expect(await mailCounts()).toEqual([1, 0, 0]);
  app.setNow('2026-10-08T05:10:00Z');
  expect([await mailCounts(), await mailCounts()]).toEqual([
    [1, 1, 0],
    [1, 1, 0],
  ]);

  const [item] = await inboxOf(people[2]);
  expect(item.path).toMatch(/^\/modules\/production\/trips\/\d+$/);
  await people[0].create('notifications/read', { id: item.id });
  expect(await people[2].read('/api/notifications/unread')).toEqual({ total: 1 });
  await people[2].create('notifications/read', {});
  expect(await people[2].read('/api/notifications/unread')).toEqual({ total: 0 });
});

test('a comment reaches the rest of the line-up and the office, and strangers cannot read it', async () => {
  const { booking } = await stage.confirmed();
  await app.user.act('bookings', booking.id, 'comments', { text: 'Levo <eu> o cable' });
  expect(await stage.mate.read(`/api/bookings/${booking.id}/comments`)).toMatchObject([
    { text: 'Levo <eu> o cable', authorName: 'Uxía' },
  ]);
  for (const reader of [stage.mate, app.editor])
    expect((await inboxOf(reader))[0].body).toBe('Levo <eu> o cable');
  expect((await app.user2.get(`/api/bookings/${booking.id}/comments`)).status).toBe(404);
  expect((await app.partner.post(`/api/bookings/${booking.id}/comments`, { text: 'x' })).status).toBe(403);
});

test('a day off shows to whoever picks the line-up, and one that clashes reaches the office', async () => {
  const { booking } = await stage.confirmed({ date: '2027-02-10' });
  await app.user.create('absences', { startDate: '2027-02-09', endDate: '2027-02-11' });
  expect(await app.editor.read('/api/bookings/busy?date=2027-02-10')).toEqual({
    [app.user.id]: 'away',
    [stage.mate.id]: 'booked',
  });
  expect((await stage.mate.get('/api/bookings/busy?date=2027-02-10')).status).toBe(403);
  expect(await warningsOn(app.editor, 'bookings', booking)).toMatchObject([{ code: 'person_away' }]);
  expect(await warningsOn(stage.mate, 'bookings', booking)).toEqual([]);
  expect((await inboxOf(app.editor))[0].path).toBe(`/projects/bookings/${booking.id}`);
});

test('the office hears of a clash again when the days change, and not when the note does', async () => {
  await stage.confirmed({ date: '2027-03-10' });
  const { id } = await app.user.create('absences', { startDate: '2027-03-10' });
  const told = (await inboxOf(app.editor))[0].id;
  await app.user.update('absences', id, { note: 'Voda' });
  expect((await inboxOf(app.editor))[0].id).toBe(told);
  await app.user.update('absences', id, { endDate: '2027-03-11' });
  expect((await inboxOf(app.editor))[0].id).toBeGreaterThan(told);
});

test('a calendar address holds its owner’s jobs, without fees, until it is reset', async () => {
  const person = await app.addAccount();
  await stage.confirmed({ lineup: [{ userId: person.id }] });
  const first = await person.create('profile/calendar');
  const feed = String((await app.guest.get(pathOf(first.url))).bytes);
  expect([feed.match(/BEGIN:VEVENT/g).length, /1\.?800/.test(feed)]).toEqual([1, false]);
  await person.create('profile/calendar');
  expect((await app.guest.get(pathOf(first.url))).status).toBe(404);
});
