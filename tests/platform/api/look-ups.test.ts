import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { inTransaction } from '@platform/server/context';
import { takeTurns } from '@platform/server/db/take-turns';
import { useApp } from '@support/app';

const app = useApp();

test('a prepared look-up still answers after a migration adds a column to its table', async () => {
  const before = await app.admin.read('/api/settings/ledger');
  await sql`alter table settings add column added text`.execute(app.services.db);
  expect(await app.admin.read('/api/settings/ledger')).toEqual(before);
  expect(await app.admin.read('/api/settings/ledger')).toEqual(before);
  await sql`alter table settings drop column added`.execute(app.services.db);
});

test('writes that queue for their turn leave a connection for reading', async () => {
  const { id } = await app.admin.create('contacts', { name: 'Sala Nova' });
  let writes;
  await inTransaction(app.ctx(), async (ctx) => {
    await takeTurns(ctx);
    writes = Array.from({ length: 15 }, (_, n) =>
      app.admin.patch(`/api/contacts/${id}`, { city: `Vila ${n}` }),
    );
    for (let read = 0; read < 5; read += 1)
      expect(await app.admin.read('/api/contacts?q=sala')).toMatchObject([{ city: null }]);
  });
  expect(new Set((await Promise.all(writes)).map(({ status }) => status))).toEqual(new Set([200]));
});
