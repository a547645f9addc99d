import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { dump, queryPostgres } from '@support/dump';
import { adminOf, furnish, scratch, serve } from '@support/installation';
import { POSTGRES_PROGRAMS, startCluster } from '@support/postgres-cluster';
import { freePort } from '@support/program';
import { startSmtp } from '@support/smtp';

const PATIENT = { timeout: 40_000 };
const names = (contacts) => contacts.map(({ name }) => name).sort();

test('while the disk takes no more, writes say so and reads go on; with room again, it recovers', async ({
  skip,
}) => {
  skip(Boolean(spawnSync('prlimit', ['--version']).error), 'needs prlimit, from util-linux');
  const env = await scratch();
  await furnish(env);
  const server = await serve(env);
  const admin = await adminOf(server);
  const limitFiles = (bytes) =>
    spawnSync('prlimit', ['--pid', String(server.child.pid), `--fsize=${bytes}:`]);

  await admin.post('/api/contacts', { name: 'Antes' });
  limitFiles(1);
  expect(await admin.post('/api/contacts', { name: 'Durante' })).toMatchObject({
    status: 507,
    body: { errorCode: 'storage_full' },
  });
  expect(names((await admin.get('/api/contacts')).body)).toEqual(['Antes', 'Festas do Val']);

  limitFiles('unlimited');
  expect((await admin.post('/api/contacts', { name: 'Despois' })).status).toBe(201);
  await server.stop('SIGKILL');
  expect(names((await dump(env)).contacts)).toEqual(['Antes', 'Despois', 'Festas do Val']);
});

test('while PostgreSQL restarts, requests say so; afterwards they work, and a retry creates one record', async ({
  skip,
}) => {
  skip(!POSTGRES_PROGRAMS, "needs PostgreSQL's initdb");
  const cluster = await startCluster();
  onTestFinished(cluster.remove);
  // A role that may not install pg_trgm, as on some hosted servers.
  await queryPostgres(
    cluster.url('owner'),
    'create role plain login',
    'grant create on schema public to plain',
  );
  const env = { ...(await scratch()), DATABASE_URL: cluster.url('plain') };
  await furnish(env);
  const server = await serve(env);
  const admin = await adminOf(server);
  const add = (name: string) => admin.post('/api/contacts', { name }, { 'idempotency-key': name });

  const sent = [];
  async function writeUntilRefused() {
    for (;;) {
      sent.push(`Sala-${sent.length}`);
      const answer = await add(sent.at(-1));
      if (answer.status !== 201) return answer;
    }
  }
  const writing = Promise.all([writeUntilRefused(), writeUntilRefused(), writeUntilRefused()]);
  await expect.poll(() => sent.length, PATIENT).toBeGreaterThan(6);
  await cluster.stop();
  for (const answer of [...(await writing), await admin.get('/api/contacts'), await admin.get('/health')])
    expect(answer).toMatchObject({ status: 503, body: { errorCode: 'database_unavailable' } });

  await cluster.start();
  expect((await admin.get('/health')).status).toBe(200);
  for (const name of sent) expect((await add(name)).status).toBe(201);
  expect(names((await admin.get('/api/contacts?q=sala')).body)).toEqual(sent.sort());
});

test('while the mail server is down, work goes on and mail waits; when it is back, the mail goes out once', async () => {
  const env = await scratch();
  await furnish(env);
  const port = await freePort();
  const admin = await adminOf(await serve({ ...env, SMTP_URL: `smtp://127.0.0.1:${port}` }));
  const outbox = async () => (await dump(env)).outbox[0];

  expect((await admin.post('/api/users', { name: 'Iria', email: 'iria@example.org' })).status).toBe(201);
  await expect
    .poll(outbox, PATIENT)
    .toMatchObject({ status: 'pending', lastError: expect.stringContaining('ECONNREFUSED') });

  const smtp = await startSmtp(port);
  onTestFinished(smtp.close);
  await expect.poll(outbox, PATIENT).toMatchObject({ status: 'sent', lastError: null });
  expect(smtp.to('iria@example.org')).toHaveLength(1);
});
