import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { readConfig } from '@platform/server/config';
import { migrate } from '@platform/server/db/migrate';
import { openDatabase } from '@platform/server/db/open';
import { emptyStorage } from '@support/database';

test('accounts of 0.1.0 keep their address, and show who has joined and who typed it', async () => {
  const storage = await emptyStorage();
  const { db, engine } = await openDatabase(readConfig(storage.env));
  await migrate(db, engine, '0920-pay-corrections');
  const blank = { version: 1, createdAt: '', updatedAt: '', label: '', labelKey: '', searchText: '' };
  const person = {
    ...blank,
    nameKey: '',
    role: 'user',
    profileType: 'individual',
    language: 'es',
    theme: 'light',
  };
  const statuses = { invited: 'active', joined: 'active', registered: 'active', waiting: 'pending' };
  for (const [name, status] of Object.entries(statuses))
    await db
      .insertInto('users')
      .values({ ...person, name, status, email: `${name}@example.org` })
      .execute();
  await sql`insert into credentials select id, 'hash' from users where name <> 'invited'`.execute(db);
  await db
    .insertInto('audit')
    .values({ at: '', resource: 'users', recordId: 3, action: 'sign-up', changes: '{}' })
    .execute();

  await migrate(db, engine);
  expect(
    await db.selectFrom('users').select(['email', 'invitation', 'emailConfirmed']).orderBy('id').execute(),
  ).toEqual([
    { email: 'invited@example.org', invitation: 'invited', emailConfirmed: 1 },
    { email: 'joined@example.org', invitation: 'joined', emailConfirmed: 1 },
    { email: 'registered@example.org', invitation: 'joined', emailConfirmed: 0 },
    { email: 'waiting@example.org', invitation: 'joined', emailConfirmed: 0 },
  ]);
  await expect(db.updateTable('users').set({ email: 'same@example.org' }).execute()).rejects.toThrow(
    /unique/i,
  );
  await db.destroy();
  await storage.remove();
});
