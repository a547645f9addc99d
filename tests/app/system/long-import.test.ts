import { expect, test } from 'vitest';
import { dump, query } from '@support/dump';
import { adminOf, furnish, scratch, serve } from '@support/installation';

/** Resolves once the server has written the first 500 rows, with the way to hang up. */
async function startImport({ url }, { token }, rows: number, parameters = '') {
  const body = new FormData();
  body.append(
    'file',
    new Blob([['name', ...Array.from({ length: rows }, (_, n) => `Sala ${n}`)].join('\n')]),
  );
  const response = await fetch(`${url}/api/contacts/import${parameters}`, {
    method: 'POST',
    body,
    headers: { authorization: `Bearer ${token}`, accept: 'application/x-ndjson' },
  });
  const lines = response.body.pipeThrough(new TextDecoderStream()).getReader();
  while (!(await lines.read()).value.includes('"done":500'));
  return () => lines.cancel();
}

const countContacts = async (admin) => (await admin.get('/api/contacts/totals')).body.count;

test('a kill in the middle of an import leaves none of it, and all that others wrote meanwhile', async () => {
  const env = await scratch();
  await furnish(env);
  const server = await serve(env);
  const admin = await adminOf(server);
  await startImport(server, admin, 50_000);
  expect((await admin.post('/api/contacts', { name: 'Mentres' })).status).toBe(201);
  expect(await countContacts(admin)).toBe(2);
  await server.stop('SIGKILL');
  const [[onDisk]] = await query(env, ['select count(*) as count from contacts']);
  expect(onDisk.count).toBeGreaterThan(500);

  const again = await adminOf(await serve(env));
  expect((await again.get('/api/contacts')).body.map(({ name }) => name)).toEqual([
    'Festas do Val',
    'Mentres',
  ]);
  expect((await again.get('/api/contacts?q=sala')).body).toEqual([]);
  const { audit, imported_rows, unfinished_changes } = await dump(env);
  expect(audit.filter(({ resource }) => resource === 'contacts')).toHaveLength(2);
  expect([imported_rows, unfinished_changes]).toEqual([[], []]);
});

test('hanging up undoes an import, unless it was left running: then its outcome is a notification', async () => {
  const env = await scratch();
  await furnish(env);
  const server = await serve(env);
  const admin = await adminOf(server);
  await (
    await startImport(server, admin, 50_000)
  )();
  await (
    await startImport(server, admin, 2_000, '?keepRunning=true')
  )();

  const notices = async () => (await admin.get('/api/notifications')).body.items.map(({ body }) => body);
  await expect.poll(notices, { timeout: 40_000, interval: 100 }).toEqual(['2000 filas importadas']);
  expect(await countContacts(admin)).toBe(2_001);
});
