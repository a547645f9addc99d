import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { useApp } from '@support/app';

const app = useApp();

test('a prepared look-up still answers after a migration adds a column to its table', async () => {
  const before = await app.admin.read('/api/settings/ledger');
  await sql`alter table settings add column added text`.execute(app.services.db);
  expect(await app.admin.read('/api/settings/ledger')).toEqual(before);
  expect(await app.admin.read('/api/settings/ledger')).toEqual(before);
  await sql`alter table settings drop column added`.execute(app.services.db);
});
