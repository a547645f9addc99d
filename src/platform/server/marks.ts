import type { Db } from './db/tables';

/** A fact about the database as a whole. It is a row among the settings, so it travels with every backup. */
type Mark = 'demo' | 'rehearsal' | 'leftover-secrets';

export async function hasMark(db: Db, name: Mark): Promise<boolean> {
  return Boolean(await db.selectFrom('settings').select('name').where('name', '=', name).executeTakeFirst());
}

export async function setMark(db: Db, name: Mark): Promise<void> {
  await db
    .insertInto('settings')
    .values({ name, version: 1, content: '{}' })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function clearMark(db: Db, name: Mark): Promise<void> {
  await db.deleteFrom('settings').where('name', '=', name).execute();
}
