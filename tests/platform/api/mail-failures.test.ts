import { simpleParser } from 'mailparser';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { deliverMail, hastenQueuedMail } from '@platform/server/mail/deliver-mail';
import { useBilling } from '@support/billing';
import { startSmtp } from '@support/smtp';

const HOUR = 3_600_000;
const app = useBilling();
let smtp;
beforeAll(() => app.smtp.close());
afterEach(async () => {
  await smtp?.close();
  await app.services.db.deleteFrom('outbox').execute();
});

async function serve(options = {}) {
  await smtp?.close();
  smtp = await startSmtp(app.smtp.port, options);
}

function refusing(command: string, reply: string) {
  const error = Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
  return {
    MAIL: { onMailFrom: (_, __, done) => done(error) },
    RCPT: { onRcptTo: (_, __, done) => done(error) },
    DATA: { onData: (stream, _, done) => stream.resume().on('end', () => done(error)) },
  }[command];
}

async function sendTest() {
  app.advance(HOUR);
  await app.admin.post('/api/admin/outbox/test');
  await deliverMail(app.ctx());
}

const stored = () => app.services.db.selectFrom('outbox').selectAll().executeTakeFirst();
const taskOf = async (account) =>
  (await account.read('/api/homepage')).tasks.find(({ name }) => name === 'undelivered');

test.each([
  ['RCPT', '554 5.7.1 Relay access denied'],
  ['RCPT', '553 5.7.1 Sender address rejected'],
  ['RCPT', '550 5.1.8 Domain not found'],
  ['RCPT', '550 relay not permitted'],
  ['RCPT', '530 Authentication required'],
  ['RCPT', '450 4.2.0 Greylisted'],
  ['MAIL', '550 5.1.0 Address rejected'],
  ['DATA', '554 Message rejected: Email address is not verified'],
])('%s answered with "%s" is kept, and sent after a restart with mended settings', async (command, reply) => {
  await serve(refusing(command, reply));
  await sendTest();
  expect(await stored()).toMatchObject({ status: 'pending', lastError: expect.stringContaining(reply) });
  expect(await taskOf(app.admin)).toMatchObject({ count: 1 });

  await serve();
  await hastenQueuedMail(app.ctx());
  await deliverMail(app.ctx());
  expect(smtp.inbox).toHaveLength(1);
  expect(await taskOf(app.admin)).toBeUndefined();
});

test.each([
  ['RCPT', '550 5.1.1 User unknown in relay recipient table'],
  ['RCPT', '550 <sender@example.org> does not exist'],
  ['RCPT', '550 5.5.0 Mailbox unavailable'],
  ['RCPT', '552 5.2.2 Mailbox full'],
  ['DATA', '552 Message too big'],
  ['DATA', '554 5.6.0 Malformed content'],
])('%s answered with "%s" is final', async (command, reply) => {
  await serve(refusing(command, reply));
  await sendTest();
  expect(await stored()).toMatchObject({ status: 'failed', body: null, attempts: 1 });
});

test('a mail whose connection drops after DATA keeps its Message-ID', async () => {
  const ids = [];
  await serve({
    async onData(stream, _, done) {
      if (ids.push((await simpleParser(stream)).messageId) === 3) return done();
      smtp.hangUp();
    },
  });
  await sendTest();
  for (let retry = 0; retry < 2; retry++) {
    app.advance(HOUR);
    await deliverMail(app.ctx());
  }
  expect(ids).toEqual(Array(3).fill(ids[0]));
  expect((await stored()).status).toBe('sent');
});

test('once its retries have run out, a mail can still be sent by hand', async () => {
  await serve(refusing('RCPT', '554 5.7.1 Relay access denied'));
  await app.admin.post('/api/admin/outbox/test');
  await app.services.db.updateTable('outbox').set({ attempts: 200 }).execute();
  await deliverMail(app.ctx());
  const [mail] = (await app.admin.read('/api/mail/undelivered')).entries;
  expect(mail).toMatchObject({ status: 'failed', canRetry: true });
  expect((await app.editor.post(`/api/mail/undelivered/${mail.id}/retry`)).status).toBe(404);

  await serve();
  await app.admin.post(`/api/mail/undelivered/${mail.id}/retry`);
  await deliverMail(app.ctx());
  expect(smtp.inbox).toHaveLength(1);
});

test('a route sheet says how its mail fared, and a failure is a task until a new version goes out', async () => {
  const crew = [{ userId: app.user.id }];
  const stops = [{ time: '20:00', activity: 'Concerto' }];
  const { id } = await app.editor.create('routesheets', { title: 'Xira', date: '2026-12-24', crew, stops });
  const about = `/api/mail/about/routesheets/${id}`;
  await app.editor.act('routesheets', id, 'publish');
  expect(await app.editor.read(about)).toMatchObject([{ recipient: app.user.email, status: 'pending' }]);

  await serve(refusing('RCPT', '550 5.1.1 No such user'));
  await deliverMail(app.ctx());
  expect(await app.editor.read(about)).toMatchObject([{ status: 'failed' }]);
  expect(await taskOf(app.editor)).toEqual({
    name: 'undelivered',
    count: 1,
    urgency: 'now',
    path: '/homepage/mail',
  });
  expect((await app.editor.read('/api/mail/undelivered')).entries).toMatchObject([
    { path: `/modules/production/routesheets/${id}`, canRetry: false },
  ]);
  for (const account of [app.user, app.partner])
    for (const path of [about, '/api/mail/undelivered']) expect((await account.get(path)).status).toBe(403);

  await serve();
  await app.editor.update('routesheets', id, { hotel: 'Hostal Ría' });
  await deliverMail(app.ctx());
  expect(await app.editor.read(about)).toMatchObject([{ status: 'sent' }]);
  expect(await taskOf(app.editor)).toBeUndefined();
});

test('an editor is not told of mail about a health check, and an admin can dismiss it', async () => {
  await serve(refusing('RCPT', '550 5.1.1 No such user'));
  const { id } = await app.admin.create('health-monitoring', {
    userId: app.user.id,
    offeredOn: '2026-10-01',
  });
  await deliverMail(app.ctx());
  expect(await taskOf(app.editor)).toBeUndefined();
  expect((await app.editor.get(`/api/mail/about/health-monitoring/${id}`)).status).toBe(404);

  await app.admin.post(`/api/mail/undelivered/${(await stored()).id}/dismiss`);
  expect(await taskOf(app.admin)).toBeUndefined();
  expect(await app.admin.read(`/api/mail/about/health-monitoring/${id}`)).toMatchObject([
    { status: 'failed' },
  ]);
});
