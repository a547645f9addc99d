import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { messageOf, StartupError } from '../config';
import { migrationNames } from '../db/migrate';

// The driver's own backup starts over at every write, so under load it never ends.
const SNAPSHOT = `
  const { driver, from, to } = require('node:worker_threads').workerData;
  const database = new (require(driver))(from, { fileMustExist: true });
  try {
    database.prepare('vacuum into ?').run(to);
  } catch (error) {
    throw Object.assign(new Error(error.message), { code: error.code });
  } finally {
    database.close();
  }`;

/** Copies the database as it is at one instant. It runs on another thread, and holds neither reads nor writes. */
export async function snapshotSqlite(from: string, to: string): Promise<void> {
  const driver = createRequire(import.meta.url).resolve('better-sqlite3');
  await once(new Worker(SNAPSHOT, { eval: true, execArgv: [], workerData: { driver, from, to } }), 'exit');
}

/** For a file, or for a folder whose names have changed. */
export async function syncToDisk(path: string): Promise<void> {
  // Windows can neither open a folder nor sync a file that is open for reading.
  if (process.platform === 'win32') return;
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

function withFile<Result>(path: string, work: (file: Sqlite.Database) => Result): Result {
  const file = new Sqlite(path, { fileMustExist: true, timeout: 0 });
  try {
    return work(file);
  } finally {
    file.close();
  }
}

function faultOf(file: Sqlite.Database): string | undefined {
  if (file.pragma('integrity_check(1)', { simple: true }) !== 'ok') return 'it is damaged';
  if (!file.prepare(`select 1 from sqlite_schema where name = 'kysely_migration'`).get())
    return 'it is not a Tramoia database';
  const applied = file.prepare<[], string>('select name from kysely_migration').pluck().all();
  if (applied.some((name) => !migrationNames().includes(name))) return 'it was written by a newer Tramoia';
  return file.prepare('pragma foreign_key_check').get()
    ? 'some of its rows point at missing ones'
    : undefined;
}

/** Why this file cannot be restored, if it cannot. */
export function findFault(path: string): string | undefined {
  try {
    return withFile(path, faultOf);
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
