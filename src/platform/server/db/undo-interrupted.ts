import { sql } from 'kysely';
import { inLongTransaction, type BaseContext } from '../context';

/** A long transaction begins by undoing what a crash left of the last one. PostgreSQL does that by itself. */
export async function undoInterruptedWork(ctx: BaseContext): Promise<void> {
  if (ctx.engine !== 'sqlite') return;
  const finds = async (query: string): Promise<boolean> =>
    (await sql.raw(query).execute(ctx.db)).rows.length > 0;
  // This comes before the migrations, which must not meet half an import.
  const isMigrated = await finds(`select 1 from sqlite_schema where name = 'unfinished_changes'`);
  if (isMigrated && (await finds('select 1 from unfinished_changes limit 1')))
    await inLongTransaction(ctx, async () => undefined);
}
