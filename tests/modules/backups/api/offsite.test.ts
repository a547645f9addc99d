import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUpOffsiteIfDue } from '@modules/backups/server/offsite';
import { readConfig } from '@platform/server/config';
import { startApp } from '@support/app';
import { scratch } from '@support/installation';
import { makeKey } from '@support/keys';

const HOUR = 3_600_000;

async function withSecondFolder(env = {}, accounts = { admin: 'admin', editor: 'editor' }) {
  const folder = (await scratch()).DATA_DIR;
  const app = await startApp({ env: { BACKUP_TO: folder, SECRETS_KEY: await makeKey(), ...env }, accounts });
  onTestFinished(app.close);
  return Object.assign(app, {
    folder,
    tick: () => backUpOffsiteIfDue(app.ctx()),
    status: async () => (await app.admin.read('/api/backups')).offsite,
    tasks: async () => (await app.admin.read('/api/homepage')).tasks.map(({ name }) => name),
  });
}

test('several instances make one encrypted copy a day between them, and another when an admin asks', async () => {
  const app = await withSecondFolder();
  await app.admin.create('contacts', { name: 'Teatro Principal' });
  await Promise.all([app.tick(), app.tick(), app.tick()]);
  app.advance(13 * HOUR);
  await app.tick();
  const { copies, ...status } = await app.status();
  expect(status).toMatchObject({ checkedAt: '2026-10-07T10:00:00.000Z', failure: null, running: false });
  expect(readdirSync(app.folder)).toEqual([copies[0].file]);
  const content = readFileSync(join(app.folder, copies[0].file), 'latin1');
  expect([content.slice(0, 21), content.includes('Teatro')]).toEqual(['age-encryption.org/v1', false]);
  expect(readdirSync(app.env.DATA_DIR).filter((name) => name.startsWith('scratch'))).toEqual([]);

  expect((await app.editor.post('/api/backups/offsite')).status).toBe(403);
  expect((await app.admin.post('/api/backups/offsite')).body.offsite.running).toBe(true);
  await app.tick();
  expect((await app.status()).copies).toHaveLength(2);

  app.advance(27 * HOUR);
  expect((await app.status()).overdue).toBe(true);
  expect(await app.tasks()).toContain('offsiteFailing');
});

test('the work of an instance that died is taken over', async () => {
  const app = await withSecondFolder();
  await app.services.db
    .updateTable('offsite_backup')
    .set({ busyUntil: '2026-10-07T10:05:00.000Z' })
    .execute();
  await app.tick();
  expect(readdirSync(app.folder)).toEqual([]);
  app.advance(HOUR / 10);
  await app.tick();
  expect(readdirSync(app.folder)).toHaveLength(1);
});

test('old copies go after a good one, and files that are not its own stay', async () => {
  const app = await withSecondFolder({ BACKUP_KEEP_DAYS: '2', BACKUP_KEEP_MONTHS: '0' });
  const name = (day: number, keyId = app.services.keys[0].id) =>
    `tramoia-2026-09-${day}T000000.000Z-${keyId}.sqlite.age`;
  const strangers = ['notes.age', name(10, '0123abcd')];
  const own = [11, 12, 13, 14, 15, 16, 17, 18].map((day) => name(day));
  for (const file of [...strangers, ...own]) writeFileSync(join(app.folder, file), 'old');
  await app.tick();
  const [newest] = (await app.status()).copies;
  expect(readdirSync(app.folder).sort()).toEqual([...strangers, ...own.slice(2), newest.file].sort());
});

test('a failure shows in the panel, is mailed to admins once a day, and is tried again', async () => {
  const app = await withSecondFolder();
  rmSync(app.folder, { recursive: true });
  await expect(app.tick()).rejects.toThrow('send: ENOENT');
  await app.tick();
  app.advance(HOUR);
  await expect(app.tick()).rejects.toThrow();
  expect(await app.status()).toMatchObject({ checkedAt: null, failure: { step: 'send' } });
  expect(await app.tasks()).toContain('offsiteFailing');
  expect(await app.mailTo(app.admin.email)).toMatchObject([
    { subject: 'La copia de seguridad externa ha fallado', text: expect.stringContaining('/admin/backups') },
  ]);
  expect(await app.mailTo(app.editor.email)).toEqual([]);
  app.advance(24 * HOUR);
  await expect(app.tick()).rejects.toThrow();
  expect(await app.mailTo(app.admin.email)).toHaveLength(2);

  mkdirSync(app.folder);
  app.advance(HOUR);
  await app.tick();
  expect((await app.status()).failure).toBeNull();
  expect(await app.tasks()).not.toContain('offsiteFailing');
});

test('a copy that the key on disk would not open does not count as checked', async () => {
  const app = await withSecondFolder({ DATABASE_URL: '', SECRETS_KEY: '' });
  writeFileSync(join(app.env.DATA_DIR, 'secrets.key'), await makeKey());
  await expect(app.tick()).rejects.toThrow('another key');
  expect(await app.status()).toMatchObject({ checkedAt: null, failure: { step: 'check' } });
  expect(await app.mailTo(app.admin.email)).toHaveLength(1);
});

test('an empty installation sends nothing', async () => {
  const app = await withSecondFolder({}, {});
  await app.tick();
  expect(readdirSync(app.folder)).toEqual([]);
});

test.each([
  [{ BACKUP_TO: 'copies' }, 'full path'],
  [{ BACKUP_TO: '/srv/data/copies', DATA_DIR: '/srv/data' }, 'outside DATA_DIR'],
  [{ BACKUP_TO: 'https://s3.example.org' }, 'HOST/BUCKET'],
  [{ BACKUP_TO: 'https://id:secret@s3.example.org/copies' }, 'without credentials'],
  [{ BACKUP_TO: 'https://s3.example.org/copies' }, 'BACKUP_S3_SECRET'],
  [{ BACKUP_TO: '/mnt/copies', DATABASE_URL: 'postgres://db.example.org/tramoia' }, 'SECRETS_KEY'],
  [{ BACKUP_KEEP_DAYS: '0' }, 'BACKUP_KEEP_DAYS'],
])('the settings %j are refused', (env, reason) => {
  expect(() => readConfig(env)).toThrow(reason);
});
