import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { clientOf, logIn } from '@support/client';
import { emptyStorage, NEEDS_POSTGRES, POSTGRES_URL } from '@support/database';
import { dump, dumpFile } from '@support/dump';
import { adminOf, furnish, scratch, serve } from '@support/installation';
import { keysIn } from '@support/keys';
import { runProgram, startServer } from '@support/program';

let sample, original, backup, deletedId, token;

async function succeed(args: string[], env) {
  const { code, output } = await runProgram(args, env);
  expect(code, output).toBe(0);
  return output;
}

async function refuse(args: string[], env, reason: string) {
  expect(await runProgram(args, env)).toEqual({ code: 1, output: expect.stringContaining(reason) });
}

// The demo has rows of every module, and files.
beforeAll(async () => {
  sample = await emptyStorage('sqlite');
  const server = await startServer(sample.env, ['demo']);
  const admin = await logIn(server.url, 'admin', 'tramoia-demo');
  token = admin.token;
  deletedId = (await admin.post('/api/contacts', { name: 'Efémero' })).body.id;
  await admin.delete(`/api/contacts/${deletedId}`);
  await server.stop();
  original = await dump(sample.env);
  backup = join(sample.env.DATA_DIR, 'copy.backup');
  await succeed(['backup', backup], sample.env);
});
afterAll(() => sample.remove());

/** The copy is in working order: sessions, search and new ids carry on from the original. */
async function expectToWork(env) {
  const admin = clientOf((await serve(env)).url, token);
  expect((await admin.post('/api/contacts', { name: 'Xardín novo' })).body.id).toBe(deletedId + 1);
  const name = original.contacts[0].name;
  const found = await admin.get(`/api/contacts?q=${encodeURIComponent(name)}`);
  expect(found.body.map((contact) => contact.name)).toContain(name);
}

describe('with SQLite', () => {
  test('every table and file survives backup and restore', async () => {
    expect(original.files.length).toBeGreaterThan(0);
    expect(statSync(backup).mode & 0o777).toBe(0o600);
    const env = await scratch();
    await succeed(['restore', backup], env);
    expect(await dump(env)).toEqual(original);
  });

  test('a backup made while people write is whole, and restoring waits for the server to stop', async () => {
    const env = await scratch();
    await furnish(env);
    const server = await serve(env);
    const admin = await adminOf(server);
    const file = join(env.DATA_DIR, 'busy.backup');
    const write = async () =>
      expect((await admin.post('/api/contacts', { name: 'Á présa' })).status).toBe(201);
    await write();
    let busy = true;
    const backingUp = succeed(['backup', file], env).finally(() => (busy = false));
    while (busy) await write();
    await backingUp;

    // A record and its history are one transaction, so a torn copy would hold one without the other.
    const { contacts, audit } = dumpFile(file);
    const logged = audit.filter(({ resource }) => resource === 'contacts').map(({ recordId }) => recordId);
    expect(contacts.length).toBeGreaterThan(1);
    expect(logged.sort()).toEqual(contacts.map(({ id }) => id).sort());
    await refuse(['restore', file, '--force'], env, 'Stop Tramoia first');
  });

  test('nothing is overwritten unasked, and what --force replaces is kept', async () => {
    const env = await scratch();
    await furnish(env);
    const before = await dump(env);
    await refuse(['backup', backup], env, 'exists');
    await refuse(['restore', backup], env, '--force');
    expect(await dump(env)).toEqual(before);

    const kept = /replaced is in (.+)/.exec(await succeed(['restore', backup, '--force'], env))[1];
    expect(await dump(env)).toEqual(original);
    expect(dumpFile(kept)).toEqual(before);
  });

  test('a damaged database can be replaced', async () => {
    const env = await scratch();
    writeFileSync(join(env.DATA_DIR, 'tramoia.sqlite'), 'what was left of it');
    await succeed(['restore', backup, '--force'], env);
    await expectToWork(env);
  });

  const altered = (statement: string) => (path: string) => {
    copyFileSync(backup, path);
    new Sqlite(path).exec(statement).close();
  };
  test.each([
    ['cut short', (path) => writeFileSync(path, readFileSync(backup).subarray(0, 200_000)), 'damaged'],
    ['of another program', (path) => new Sqlite(path).exec('create table t (a)').close(), 'not a Tramoia'],
    ['of a newer version', altered(`insert into kysely_migration values ('9999-x', '2099')`), 'newer'],
    ['with rows missing', altered('pragma foreign_keys = off; delete from projects'), 'missing'],
  ])('a file %s is refused', async (_, make, reason) => {
    const env = await scratch();
    make(join(env.DATA_DIR, 'bad'));
    await refuse(['restore', 'bad'], env, reason);
    expect(readdirSync(env.DATA_DIR)).toEqual(['bad']);
  });

  test('a mistyped DATA_DIR is not backed up as an empty installation', async () => {
    const env = await scratch();
    await refuse(['backup', 'out'], env, 'There is no database');
    expect(existsSync(join(env.DATA_DIR, 'out'))).toBe(false);
  });
});

describe('with PostgreSQL', () => {
  test('copy-db moves every table and file, once', async ({ skip }) => {
    skip(!POSTGRES_URL, NEEDS_POSTGRES);
    const env = await scratch('postgres');
    [env.SECRETS_KEY] = keysIn(join(sample.env.DATA_DIR, 'secrets.key'));
    const source = { ...sample.env, SECRETS_KEY: env.SECRETS_KEY };
    expect(await succeed(['copy-db', env.DATABASE_URL], source)).toContain('verified');
    expect(await dump(env)).toEqual(original);
    await refuse(['copy-db', env.DATABASE_URL], sample.env, 'already holds data');
    await expectToWork(env);
  });

  test('a backup goes into PostgreSQL and comes back the same', async ({ skip }) => {
    skip(!POSTGRES_URL, NEEDS_POSTGRES);
    const env = await scratch('postgres');
    await furnish(env);
    const before = await dump(env);
    await refuse(['restore', backup], env, '--force');
    const kept = /replaced is in (.+)/.exec(await succeed(['restore', backup, '--force'], env))[1];
    expect(dumpFile(kept)).toEqual(before);
    expect(await dump(env)).toEqual(original);

    await succeed(['backup', 'again'], env);
    const sqlite = await scratch();
    await succeed(['restore', join(env.DATA_DIR, 'again')], sqlite);
    expect(await dump(sqlite)).toEqual(original);
    await expectToWork(sqlite);
  });
});
