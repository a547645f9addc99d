import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { messageOf, StartupError } from '../config';
import { migrationNames } from '../db/migrate';
import { runOnFile } from './sqlite-thread';

/**
 * Copies the database as it is at one instant, and holds neither reads nor writes. The driver's own backup
 * starts over at every write, so under load it never ends.
 */
export async function snapshotSqlite(from: string, to: string): Promise<void> {
  await runOnFile(from, 'vacuum into ?', to);
}

export function withFile<Result>(path: string, work: (file: Sqlite.Database) => Result): Result {
  const file = new Sqlite(path, { fileMustExist: true, timeout: 0 });
  try {
    return work(file);
  } finally {
    file.close();
  }
}

function versionFault(file: Sqlite.Database): string | undefined {
  if (!file.prepare(`select 1 from sqlite_schema where name = 'kysely_migration'`).get())
    return 'it is not a Tramoia database';
  const applied = file.prepare<[], string>('select name from kysely_migration').pluck().all();
  return applied.some((name) => !migrationNames().includes(name))
    ? 'it was written by a newer Tramoia'
    : undefined;
}

async function rowFault(path: string): Promise<string | undefined> {
  const orphans = await runOnFile(path, 'select 1 from pragma_foreign_key_check limit 1');
  return orphans.length > 0 ? 'some of its rows point at missing ones' : undefined;
}

/** Why this file cannot be restored, if it cannot. */
export async function findFault(path: string): Promise<string | undefined> {
  try {
    const [verdict] = await runOnFile(path, 'pragma integrity_check(1)');
    return verdict === 'ok' ? (withFile(path, versionFault) ?? (await rowFault(path))) : 'it is damaged';
  } catch (error) {
    return `it is damaged or is not a database (${messageOf(error)})`;
  }
}

/** A file that cannot be read counts as holding data: someone may yet rescue it. */
export function sqliteHoldsData(path: string): boolean {
  try {
    return existsSync(path) && withFile(path, (file) => Boolean(file.prepare('select 1 from users').get()));
  } catch {
    return true;
  }
}

/** A running server keeps a shared lock on its file, so nobody else gets the exclusive one. */
export function refuseIfInUse(path: string): void {
  try {
    withFile(path, (file) => file.exec('pragma locking_mode = exclusive; begin exclusive; commit'));
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY'))
      throw new StartupError(`${path} is in use. Stop Tramoia first.`);
  }
}
