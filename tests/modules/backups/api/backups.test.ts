import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openServices } from '@app/services';
import { backUpDaily } from '@modules/backups/server/local-backups';
import { readConfig } from '@platform/server/config';
import { migrate, migrationNames } from '@platform/server/db/migrate';
import { openDatabase, using } from '@platform/server/db/open';
import { startApp, useApp } from '@support/app';
import { ENGINE } from '@support/database';
import { dumpFile } from '@support/dump';
import { scratch } from '@support/installation';

const DAY = 86_400_000;
const app = useApp();

/** Automatic backups are SQLite's, whichever engine the other tests run on. */
async function onSqlite() {
  const own = await startApp({ env: { DATABASE_URL: '' }, accounts: { admin: 'admin' } });
  onTestFinished(own.close);
  return own;
}

test('one backup is made each day, and the last seven are kept', async () => {
  const own = await onSqlite();
  expect(await own.admin.read('/api/backups')).toMatchObject({ automatic: true, overdue: true, backups: [] });
  for (let day = 0; day < 9; day += 1) {
    own.advance(DAY);
    await backUpDaily(own.ctx());
    own.advance(60_000);
    await backUpDaily(own.ctx());
  }
  const { backups, overdue, folder } = await own.admin.read('/api/backups');
  expect(backups.map(({ at }) => at.slice(5, 10))).toEqual([
    '10-16',
    '10-15',
    '10-14',
    '10-13',
    '10-12',
    '10-11',
    '10-10',
  ]);
  expect(readdirSync(folder)).toHaveLength(7);
  expect(overdue).toBe(false);
  own.advance(2 * DAY);
  expect((await own.admin.read('/api/backups')).overdue).toBe(true);
});

test('an admin backs up on request, and what a killed backup left is cleared away', async () => {
  const own = await onSqlite();
  const abandoned = join(own.env.DATA_DIR, 'backups', 'daily.sqlite.1.partial');
  mkdirSync(join(abandoned, '..'));
  writeFileSync(abandoned, 'half');
  utimesSync(abandoned, 0, 0);
  await own.admin.create('contacts', { name: 'Teatro Principal' });

  const { status, body } = await own.admin.post('/api/backups');
  expect(status).toBe(201);
  expect(body.backups).toMatchObject([{ kind: 'manual', at: '2026-10-07T10:00:00.000Z' }]);
  expect(dumpFile(join(body.folder, body.backups[0].file)).contacts).toMatchObject([
    { name: 'Teatro Principal' },
  ]);
  expect(existsSync(abandoned)).toBe(false);
});

test('only admins see or make backups, and PostgreSQL is left to its operator', async () => {
  for (const account of [app.editor, app.partner, app.user]) {
    expect((await account.get('/api/backups')).status).toBe(403);
    expect((await account.post('/api/backups')).status).toBe(403);
  }
  expect((await app.guest.get('/api/backups')).status).toBe(401);
  expect((await app.admin.read('/api/backups')).automatic).toBe(ENGINE === 'sqlite');
  expect((await app.admin.post('/api/backups')).status).toBe(ENGINE === 'sqlite' ? 201 : 409);
});

/** An installation with one account, one migration behind. */
async function olderInstallation() {
  const config = readConfig(await scratch());
  await using(await openDatabase(config), async ({ db, engine }) => {
    await migrate(db, engine, migrationNames().at(-2));
    await sql`insert into users (version, "createdAt", "updatedAt", label, "labelKey", name, "nameKey", email, role,
      "profileType", status, language, theme, "searchText")
      values (1, '', '', 'Uxía', 'uxia', 'Uxía', 'uxia', 'u@example.org', 'admin', 'individual', 'active', 'es', 'light', '')`.execute(
      db,
    );
  });
  return config;
}

test('a backup is made before a migration, and not at any other start', async () => {
  const config = await olderInstallation();
  for (let start = 0; start < 2; start += 1) await (await openServices(config)).db.destroy();
  const files = readdirSync(join(config.dataDir, 'backups'));
  expect(files).toEqual([expect.stringMatching(/^migration-/)]);
  expect(dumpFile(join(config.dataDir, 'backups', files[0])).users).toMatchObject([{ name: 'Uxía' }]);
});

test('no migration runs if that backup fails', async () => {
  const config = await olderInstallation();
  writeFileSync(join(config.dataDir, 'backups'), 'a file where the folder should be');
  await expect(openServices(config)).rejects.toThrow('was not migrated');
  await using(await openDatabase(config), async ({ db }) => {
    expect((await sql`select name from kysely_migration`.execute(db)).rows).toHaveLength(
      migrationNames().length - 1,
    );
  });
});
