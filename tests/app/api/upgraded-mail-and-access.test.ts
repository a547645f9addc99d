import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '@platform/server/backup/restore-backup';
import { readConfig } from '@platform/server/config';
import { startApp } from '@support/app';
import { emptyStorage } from '@support/database';
import { readReleased } from '@support/released';

test('an upgraded installation stays open to unapproved accounts, and knows of the invoice that never left', async () => {
  const storage = await emptyStorage();
  const file = join(storage.env.DATA_DIR, 'fixture');
  writeFileSync(file, readReleased('0.1.0', 'sqlite'));
  const old = new Sqlite(file);
  const { id } = old.prepare('select id from invoices where number is not null').get();
  const at = '2026-01-02T03:04:05.678Z';
  old.exec(`delete from outbox;
    update invoices set "sentAt" = '${at}', "sentTo" = 'typo@example.org' where id = ${id};
    insert into outbox (recipient, subject, status, attempts, "nextAttemptAt", "lastError", "createdAt") values
      ('typo@example.org', 'Factura', 'failed', 1, '${at}', '550', '${at}'),
      ('other@example.org', 'Código', 'failed', 1, '${at}', '550', '${at}')`);
  old.close();
  await restoreBackup(readConfig(storage.env), file, { givenKeys: [] });
  const app = await startApp({ env: storage.env, accounts: { clerk: 'admin' } });
  onTestFinished(() => app.close().then(storage.remove));

  expect((await app.clerk.read('/api/mail/undelivered')).entries).toMatchObject([
    { subject: 'Factura', path: `/modules/bills/invoices/${id}` },
  ]);
  const stranger = await app.addAccount({ status: 'pending' });
  expect(await stranger.read('/api/news')).not.toEqual([]);
  expect(await app.clerk.read('/api/regulations?internal=true')).not.toEqual([]);
  expect(await stranger.read('/api/regulations?internal=true')).toEqual([]);
}, 60_000);
