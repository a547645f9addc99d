import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { clientOf } from '@support/client';
import { dump } from '@support/dump';
import { adminOf, furnish, scratch, serve } from '@support/installation';

const KILLS = 30;
const WRITERS = 4;

test(`${KILLS} kills during writes lose nothing that was acknowledged, and leave no gap or repeat in the numbers`, async () => {
  const env = await scratch();
  const { invoice } = await furnish(env);
  // Each writer drafts an invoice and issues it. After a kill it repeats the request that got no answer.
  const writers = Array.from({ length: WRITERS }, (_, name) => ({ name, serial: 0, draft: undefined }));
  const drafted = new Map();
  const issued = new Map();
  let token;
  let interrupted = 0;

  async function step(admin, writer) {
    const concept = `Concerto ${writer.name}.${writer.serial}`;
    if (!writer.draft) {
      const { status, body } = await admin.post('/api/invoices', invoice(concept), {
        'idempotency-key': `${writer.name}.${writer.serial}`,
      });
      expect(status).toBe(201);
      drafted.set((writer.draft = body.id), concept);
      return;
    }
    const { status, body } = await admin.post(`/api/invoices/${writer.draft}/issue`);
    expect(status, JSON.stringify(body)).toBe(200);
    issued.set(body.id, body.code);
    Object.assign(writer, { draft: undefined, serial: writer.serial + 1 });
  }

  for (let round = 0; round < KILLS; round += 1) {
    const server = await serve(env);
    token ??= (await adminOf(server)).token;
    const admin = clientOf(server.url, token);
    let answersLeft = 2 + (round % 7);
    await Promise.all(
      writers.map(async (writer) => {
        try {
          for (;;) {
            await step(admin, writer);
            // The varying delay lands the kill on different parts of the next writes.
            if (--answersLeft === 0) setTimeout(() => server.stop('SIGKILL'), (round * 7) % 23);
          }
        } catch (error) {
          if (!(error instanceof TypeError)) throw error;
          interrupted += 1;
        }
      }),
    );
    await server.exited;
  }
  const server = await serve(env);
  for (const writer of writers) {
    do await step(clientOf(server.url, token), writer);
    while (writer.draft);
  }
  await server.stop();

  expect(interrupted).toBe(KILLS * WRITERS);
  const { invoices, invoices_lines: lines } = await dump(env);
  expect(new Map(invoices.map(({ id, concept }) => [id, concept]))).toEqual(drafted);
  expect(new Map(invoices.map(({ id, code }) => [id, code]))).toEqual(issued);
  expect(lines).toHaveLength(invoices.length);
  expect(invoices.length).toBeGreaterThan(KILLS);
  expect(invoices.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
    invoices.map((_, index) => index + 1),
  );
  const file = new Sqlite(join(env.DATA_DIR, 'tramoia.sqlite'));
  expect(file.pragma('integrity_check', { simple: true })).toBe('ok');
  file.close();
}, 900_000);

test('SIGTERM finishes the request under way, takes no new one, and waits for no idle connection', async () => {
  const env = await scratch();
  await furnish(env);
  const server = await serve(env);
  const { token } = await adminOf(server);
  const idle = connect(server.port, '127.0.0.1').on('error', () => {});
  const slow = request(`${server.url}/api/contacts`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(slow, 'continue');

  const stopped = server.stop('SIGTERM');
  await expect
    .poll(() => fetch(`${server.url}/health`).catch(() => 'refused'), { timeout: 20_000 })
    .toBe('refused');
  slow.end(JSON.stringify({ name: 'Última hora' }));
  const [response] = await once(slow, 'response');
  expect(response.resume().statusCode).toBe(201);
  expect(await stopped).toBe(0);
  expect((await dump(env)).contacts.map(({ name }) => name)).toContain('Última hora');
  idle.destroy();
});
