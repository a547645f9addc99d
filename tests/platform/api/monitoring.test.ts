import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '@platform/server/config';
import { startJobs } from '@platform/server/jobs';
import { startApp } from '@support/app';

const METRICS_TOKEN = 'a-long-token-for-prometheus';

async function start(env = {}) {
  const app = await startApp({ env, accounts: { admin: 'admin' } });
  onTestFinished(app.close);
  return app;
}

test('every answer has a request id, which is the proxy’s if that is plain, and there are no metrics', async () => {
  const { guest, admin } = await start();
  const idOf = async (url: string, headers?) => (await guest.get(url, headers)).headers['x-request-id'];
  const ids = [
    await idOf('/health'),
    await idOf('/api/users'),
    await idOf('/health', { 'x-request-id': 'a "b" cdefgh' }),
  ];
  expect(ids).toEqual(Array(3).fill(expect.stringMatching(/^[\da-f-]{36}$/)));
  expect(new Set(ids).size).toBe(3);
  expect(await idOf('/health', { 'x-request-id': 'from-the-proxy' })).toBe('from-the-proxy');
  expect((await admin.get('/metrics')).status).toBe(404);
});

test('metrics need their own token, and count by route without any address', async () => {
  expect(() => readConfig({ METRICS_TOKEN: 'short' })).toThrow('METRICS_TOKEN');
  const app = await start({ METRICS_TOKEN });
  for (const client of [app.guest, app.admin, app.withToken(`${METRICS_TOKEN}x`)])
    expect((await client.get('/metrics')).status).toBe(401);
  for (const id of [98_765, 98_766]) await app.admin.get(`/api/contacts/${id}`);
  await app.admin.post('/api/admin/outbox/test');

  const { headers, bytes } = await app.withToken(METRICS_TOKEN).get('/metrics');
  expect(headers['content-type']).toContain('text/plain; version=0.0.4');
  expect(String(bytes).split('\n')).toEqual(
    expect.arrayContaining([
      'tramoia_http_request_duration_seconds_count{method="GET",route="/api/contacts/:id",status="404"} 2',
      'tramoia_mail_queued 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  expect(String(bytes)).not.toContain('/98765');
});

test('a job that fails is logged without the row that a database error quotes', async () => {
  const app = await start();
  const failure = Object.assign(new Error('null value in column "name"'), {
    code: '23502',
    detail: 'Failing row contains (uxia@example.org)',
  });
  const error = vi.spyOn(app.api.log, 'error').mockImplementation(() => undefined);
  const job = { name: 'remind', everyMs: 60_000, run: () => Promise.reject(failure) };

  await startJobs(app.services, [job], app.api.log)();

  expect(error.mock.calls).toEqual([[{ code: '23502', stack: failure.stack }, 'remind failed']]);
});
