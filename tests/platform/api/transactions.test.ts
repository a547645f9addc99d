import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { inTransaction } from '@platform/server/context';
import { startApp, useApp } from '@support/app';
import { dump } from '@support/dump';

const app = useApp();

const note = (ctx, key: string) =>
  ctx.db.insertInto('throttles').values({ key, count: 1, expiresAt: '2099' }).execute();
const noted = async (prefix: string) =>
  (await dump(app.env)).throttles.map(({ key }) => key).filter((key) => key.startsWith(prefix));

test('of writes that arrive together, one that fails takes no other with it', async () => {
  const write = (key: string) =>
    inTransaction(app.ctx(), async (ctx) => {
      await note(ctx, key);
      if (key.endsWith('b')) throw new Error('refused');
    });
  const results = await Promise.allSettled(['together a', 'together b', 'together c'].map(write));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await noted('together')).toEqual(['together a', 'together c']);
});

test('while a long transaction is open, reads go on without seeing it, and writes wait for it', async () => {
  let finish;
  const gate = new Promise((open) => (finish = open));
  const long = inTransaction(app.ctx(), async (ctx) => {
    await note(ctx, 'long');
    await gate;
  });
  await sleep(20);
  const queued = note(app.ctx(), 'long after');
  expect(
    await app.services.db.selectFrom('throttles').select('key').where('key', '=', 'long').execute(),
  ).toEqual([]);
  finish();
  await Promise.all([long, queued]);
  expect((await noted('long')).sort()).toEqual(['long', 'long after']);
});

test('when SQLite runs out of room, exactly the acknowledged writes are kept, and it recovers', async () => {
  const own = await startApp({ env: { DATABASE_URL: '' }, accounts: { admin: 'admin' } });
  onTestFinished(own.close);
  own.api.log.level = 'silent';
  const pragma = async (text: string) =>
    Object.values((await sql.raw(`pragma ${text}`).execute(own.services.db)).rows[0])[0];
  await own.admin.read('/api/contacts');
  await pragma(`max_page_count = ${(await pragma('page_count')) + 12}`);

  const add = (name: string) => own.admin.post('/api/contacts', { name, notes: name.padEnd(4_000, '.') });
  const answers = [];
  for (let round = 0; round < 6; round += 1)
    answers.push(...(await Promise.all(['a', 'b', 'c'].map((letter) => add(letter + round)))));
  expect(new Set(answers.map(({ status, body }) => body.errorCode ?? status))).toEqual(
    new Set([201, 'storage_full']),
  );
  const acknowledged = answers.filter(({ status }) => status === 201).map(({ body }) => body.name);
  expect((await own.admin.read('/api/contacts')).map(({ name }) => name)).toEqual(acknowledged.sort());

  await pragma('max_page_count = 1000000');
  expect((await add('later')).status).toBe(201);
});
