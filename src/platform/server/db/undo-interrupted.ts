import { sql } from 'kysely';
import type { Database } from './tables';

/** A sliced transaction begins by undoing what a crash left of the last one. PostgreSQL does that by itself. */
export async function undoInterruptedWork({ db, engine }: Database): Promise<void> {
  if (engine !== 'sqlite') return;
  const finds = async (query: string): Promise<boolean> => (await sql.raw(query).execute(db)).rows.length > 0;
  const hasTable = await finds(`select 1 from sqlite_schema where name = 'unfinished_changes'`);
  if (hasTable && (await finds('select 1 from unfinished_changes limit 1')))
    await db
      .transaction()
      .setIsolationLevel('read committed')
      .execute(async () => undefined);
}
