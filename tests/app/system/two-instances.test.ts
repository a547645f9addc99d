import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { PASSWORD } from '@support/app';
import { clientOf } from '@support/client';
import { emptyStorage, NEEDS_POSTGRES, POSTGRES_URL } from '@support/database';
import { dump, queryPostgres } from '@support/dump';
import { tinyPdf } from '@support/files';
import { adminOf, furnish } from '@support/installation';
import { startServer } from '@support/program';
import { startSmtp } from '@support/smtp';

let storage, smtp, sample;
let servers = [];
/** The same session, at each of the two instances. */
let admins;

beforeAll(async () => {
  if (!POSTGRES_URL) return;
  [storage, smtp] = [await emptyStorage('postgres'), await startSmtp()];
  const env = { ...storage.env, SMTP_URL: smtp.url };
  servers = await Promise.all([startServer(env), startServer(env)]);
  sample = await furnish(storage.env);
  const { token } = await adminOf(servers[0]);
  admins = servers.map(({ url }) => clientOf(url, token));
});
beforeEach(({ skip }) => skip(!POSTGRES_URL, NEEDS_POSTGRES));
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await smtp?.close();
  await storage?.remove();
});

/** At once, and in turns at one instance and the other. */
const times = (count: number, work) =>
  Promise.all(Array.from({ length: count }, (_, index) => work(admins[index % 2], index)));

test('starting together on an empty database migrates it once', async () => {
  const [applied] = await queryPostgres(
    storage.env.DATABASE_URL,
    'select name from kysely_migration order by name',
  );
  expect(applied.map(({ name }) => `${name}.ts`)).toEqual(readdirSync('src/app/migrations').sort());
});

test('a session and a file made on one work on the other, and logging out ends both', async () => {
  const here = await adminOf(servers[0]);
  const there = clientOf(servers[1].url, here.token);
  const file = (await here.upload('contrato.pdf', tinyPdf())).body;
  const contract = await there.post('/api/contracts', {
    professionalId: (await there.get('/api/profile')).body.id,
    startDate: '2026-11-01',
    contractType: 'artistic',
    signedCopyId: file.id,
  });
  expect((await there.get(`/api/contracts/${contract.body.id}/download`)).bytes).toEqual(tinyPdf());
  await there.post('/auth/sessions/logout');
  expect((await here.get('/api/profile')).status).toBe(401);
});

test('a total on one follows a write on the other at once', async () => {
  for (let count = 0; count < 4; count += 1) {
    for (const admin of admins) expect((await admin.get('/api/projects/totals')).body.count).toBe(count);
    await admins[count % 2].post('/api/projects', { name: `Xira ${count}` });
  }
});

test('throttles are shared', async () => {
  const logIn = (index: number, password: string) =>
    clientOf(servers[index % 2].url).post('/auth/sessions/login', { user: 'editor', password });
  const wrong = await times(10, (_, index) => logIn(index, 'not the password'));
  expect(wrong.map(({ status }) => status)).toEqual(Array(10).fill(401));
  expect([(await logIn(0, PASSWORD)).status, (await logIn(1, PASSWORD)).status]).toEqual([429, 429]);
});

test('each mail is claimed by one instance', async () => {
  const invited = await times(16, async (admin, index) => {
    return (await admin.post('/api/users', { name: 'Convidada', email: `guest${index}@example.org` })).body
      .email;
  });
  const states = async () =>
    (await dump(storage.env)).outbox.map(({ status, attempts }) => [status, attempts]);
  await expect.poll(states, { timeout: 40_000, interval: 200 }).toEqual(Array(16).fill(['sent', 1]));
  expect(smtp.inbox.flatMap(({ recipients }) => recipients).sort()).toEqual(invited.sort());
});

test('invoice numbers stay consecutive, even when both are asked to issue the same draft', async () => {
  const drafts = await times(20, async (admin) => (await admin.post('/api/invoices', sample.invoice())).body);
  const answers = await times(40, (admin, index) =>
    admin.post(`/api/invoices/${drafts[index >> 1].id}/issue`),
  );
  expect(answers.map(({ status }) => status)).toEqual(Array(40).fill(200));
  const numbers = (await admins[0].get('/api/invoices?_sort=number')).body.map(({ number }) => number);
  expect(numbers).toEqual(drafts.map((_, index) => index + 1));
});

test('a request retried at the other instance creates one record', async () => {
  const answers = await times(6, (admin) =>
    admin.post('/api/contacts', { name: 'Xemelga' }, { 'idempotency-key': 'twin' }),
  );
  const stored = (await admins[1].get('/api/contacts?q=xemelga')).body;
  expect(stored).toHaveLength(1);
  expect(answers.map(({ body }) => body.id)).toEqual(Array(6).fill(stored[0].id));
});
