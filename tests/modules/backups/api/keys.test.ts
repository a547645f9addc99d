import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { loadCredentials } from '@modules/certificate/server';
import { findKeys, newKey } from '@platform/server/secrets/key-file';
import { seal, unseal } from '@platform/server/secrets/seal';
import { startApp } from '@support/app';
import { installCertificate, makeCertificate, makeServerCertificate } from '@support/certificate';
import { ENGINE } from '@support/database';
import { scratch } from '@support/installation';
import { filesHolding, keysIn, makeKey } from '@support/keys';
import { readReleased } from '@support/released';

let serial = 0;

/** Starts the installation, lets an admin work in it, and stops it. */
async function whileRunning(env, work) {
  const app = await startApp({ env: { DATABASE_URL: '', ...env }, accounts: {} });
  app.admin = await app.addAccount({ username: `keeper${++serial}`, role: 'admin' });
  return work(app).finally(app.close);
}

const storedKey = async (app) =>
  (await app.services.db.selectFrom('certificate').select('privateKey').executeTakeFirst()).privateKey;
const signingKey = async (app) => (await loadCredentials(app.ctx()))?.key;
const keyStatus = async (app) => (await app.admin.read('/api/backups')).key;
const tasksOf = async (account) => (await account.read('/api/homepage')).tasks.map(({ name }) => name);

test('a sealed text opens only whole, and with its own key', async () => {
  const [own, other] = [{ keys: [await newKey()] }, { keys: [await newKey()] }];
  const stored = seal(own, 'contrasinal: ñ');
  expect(seal(own, 'contrasinal: ñ')).not.toBe(stored);
  expect(unseal({ keys: [...other.keys, ...own.keys] }, stored)).toBe('contrasinal: ñ');
  expect([unseal(other, stored), unseal({ keys: [] }, stored)]).toEqual([undefined, undefined]);
  for (let at = 'sealed:'.length; at < stored.length; at += 1) {
    expect(unseal(own, stored.slice(0, at))).toBeUndefined();
    const altered = stored.slice(0, at) + (stored[at] === 'A' ? 'z' : 'A') + stored.slice(at + 1);
    expect(unseal(own, altered)).toBeUndefined();
  }
});

test('an upgrade leaves no readable key in the database, and the backups that hold one can be deleted', async () => {
  const env = await scratch();
  const path = join(env.DATA_DIR, 'tramoia.sqlite');
  writeFileSync(path, readReleased('0.1.0', 'sqlite'));
  const [replaced, current] = [makeServerCertificate(), makeCertificate()];
  const released = new Sqlite(path);
  released.pragma('journal_mode = wal');
  const install = released.prepare(`insert or replace into certificate values (1, ?, ?, '2026-01-01')`);
  // A long chain spills into pages of its own, which stay as they are when they are freed.
  install.run(replaced.key.repeat(40), replaced.cert);
  install.run(current.key, current.cert);
  released.close();
  expect(filesHolding(env.DATA_DIR, replaced.key)).toEqual(['tramoia.sqlite']);

  await whileRunning(env, async (app) => {
    expect(await signingKey(app)).toBe(current.key);
    expect(statSync(join(env.DATA_DIR, 'secrets.key')).mode & 0o777).toBe(0o600);
    const { backups } = await app.admin.read('/api/backups');
    expect(backups).toMatchObject([{ kind: 'migration', hasReadableSecrets: true }]);
    expect(filesHolding(env.DATA_DIR, replaced.key)).toEqual([]);
    expect(filesHolding(env.DATA_DIR, current.key)).toEqual([join('backups', backups[0].file)]);

    const { body } = await app.admin.delete('/api/backups/readable');
    expect(body.backups).toMatchObject([{ kind: 'manual', hasReadableSecrets: false }]);
    expect(filesHolding(env.DATA_DIR, current.key)).toEqual([]);
    const [identity] = keysIn(join(env.DATA_DIR, 'secrets.key'));
    expect(readFileSync(join(body.folder, body.backups[0].file)).includes(identity)).toBe(false);
    expect(JSON.stringify(body)).not.toContain(identity);
  });
});

test('without its key everything else opens, the panel says what is lost, and the key brings it back', async () => {
  const env = await scratch();
  const keyFile = join(env.DATA_DIR, 'secrets.key');
  const [key, { id }] = await whileRunning(env, async (app) => {
    await installCertificate(app);
    await app.admin.create('contacts', { name: 'Teatro Principal' });
    return [await signingKey(app), await keyStatus(app)];
  });
  const lostFile = readFileSync(keyFile);
  rmSync(keyFile);

  await whileRunning(env, async (app) => {
    expect(await app.admin.read('/api/contacts')).toMatchObject([{ name: 'Teatro Principal' }]);
    expect(await keyStatus(app)).toMatchObject({
      missingKeyIds: [id],
      lost: [{ text: 'certificate.lost', count: 1 }],
    });
    expect((await app.admin.read('/api/certificate')).certificate.status).toBe('locked');
    expect(await app.admin.read('/api/facturae/signing')).toEqual({ signed: false });
    expect(await tasksOf(app.admin)).toContain('secretsLost');
  });

  appendFileSync(keyFile, lostFile);
  await whileRunning(env, async (app) => {
    expect(await signingKey(app)).toBe(key);
    expect(await keyStatus(app)).toMatchObject({ missingKeyIds: [], lost: [] });
  });
});

test('a new key in the setting takes over, after which the old one is not needed', async () => {
  const env = await scratch(ENGINE);
  const [first, second] = [await makeKey(), await makeKey()];
  const key = await whileRunning(env, async (app) => {
    await installCertificate(app);
    const isOpen = ENGINE === 'postgres';
    expect((await storedKey(app)).includes('PRIVATE KEY')).toBe(isOpen);
    expect(await tasksOf(app.admin)).toContain(isOpen ? 'keyNotSet' : 'keyNotKept');
    return signingKey(app);
  });
  const firstId = await whileRunning({ ...env, SECRETS_KEY: first }, async (app) => {
    expect(await storedKey(app)).toMatch(/^sealed:/);
    const { id } = await keyStatus(app);
    expect((await app.admin.post('/api/backups/key/kept', { id })).body.key.keptAt).toBe(
      '2026-10-07T10:00:00.000Z',
    );
    expect(await tasksOf(app.admin)).not.toContain('keyNotKept');
    return id;
  });
  await whileRunning({ ...env, SECRETS_KEY: `${second}, ${first}` }, async (app) => {
    expect(await tasksOf(app.admin)).toContain('keyNotKept');
    expect((await app.admin.post('/api/backups/key/kept', { id: firstId })).body.errorCode).toBe(
      'key_changed',
    );
  });
  await whileRunning({ ...env, SECRETS_KEY: second }, async (app) => {
    expect(await signingKey(app)).toBe(key);
    expect((await keyStatus(app)).otherKeyIds).toEqual([firstId]);
    expect((await app.admin.delete('/api/backups/key/others')).body.key.otherKeyIds).toEqual([]);
  });
});

test('a mistyped key stops the start, and is not repeated in the message', async () => {
  const key = await makeKey();
  const secretsKey = key.slice(0, -1) + (key.endsWith('Q') ? 'P' : 'Q');
  await expect(findKeys({ secretsKey })).rejects.toThrow(/^SECRETS_KEY must hold whole keys, each [^.]+\.$/);
});
