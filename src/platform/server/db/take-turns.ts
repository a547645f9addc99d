import { sql } from 'kysely';
import type { Database } from './tables';

/** Until the transaction ends, others that ask for this name wait. SQLite has one writer anyway. */
export async function takeTurns({ db, engine }: Database, name: string): Promise<void> {
  if (engine === 'postgres') await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(db);
}
