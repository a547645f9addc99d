import { sql } from 'kysely';
import { runOnFile } from '../backup/sqlite-thread';
import type { BaseContext } from '../context';
import { sqlitePath } from '../db/open';
import { untyped, type Db } from '../db/tables';
import { clearMark, hasMark, setMark } from '../marks';
import type { Keyring } from './keyring';
import { keyIdOf, seal, unseal } from './seal';
import { loadStoredSecrets, sealedColumns } from './sealed-columns';

/**
 * Rewrites each secret that `from` opens as an installation with the keys `to` stores it: under the newest, or
 * readable if there is none. One that it cannot open is left for its key to turn up.
 */
export async function resealSecrets(db: Db, from: Keyring, to: Keyring): Promise<void> {
  const changes = (await loadStoredSecrets(db)).flatMap((secret) => {
    const text = keyIdOf(secret.stored) === to[0]?.id ? undefined : unseal({ keys: from }, secret.stored);
    return text === undefined ? [] : { ...secret, resealed: seal({ keys: to }, text) };
  });
  if (changes.length === 0) return;
  await db.transaction().execute(async (within) => {
    await setMark(within, 'leftover-secrets');
    for (const { place, id, stored, resealed } of changes)
      await untyped(within)
        .updateTable(place.table)
        .set({ [place.column]: resealed })
        .where(place.id, '=', id)
        // Another instance may have replaced it meanwhile.
        .where(place.column, '=', stored)
        .execute();
  });
}

async function rewriteSqlite(path: string): Promise<void> {
  await runOnFile(path, 'vacuum');
  const [isBusy] = await runOnFile(path, 'pragma wal_checkpoint(truncate)');
  if (isBusy) throw new Error('another process is reading the database');
}

/**
 * An update leaves the old value in free space and in the log, so after resealing the storage is written anew.
 * The mark goes last: a start that is killed halfway does it again.
 */
export async function eraseLeftovers({ config, db, engine, keys }: BaseContext): Promise<void> {
  if (keys.length === 0 || !(await hasMark(db, 'leftover-secrets'))) return;
  if (engine === 'sqlite') await rewriteSqlite(sqlitePath(config.dataDir));
  else
    for (const { table } of sealedColumns())
      await sql`vacuum (full, analyze) ${sql.table(table)}`.execute(db);
  await clearMark(db, 'leftover-secrets');
}
