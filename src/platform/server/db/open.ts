import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql, type Dialect } from 'kysely';
import { ACCOUNTS } from '@platform/domain/account';
import { messageOf, StartupError, type Config } from '../config';
import { postgresDialect } from './postgres-dialect';
import { directReads, type DirectRead } from './prepared';
import { sqliteDialect } from './sqlite-dialect';
import { slicers } from './sqlite-slicer';
import { untyped, type Database, type Db, type Engine, type Tables } from './tables';

export type Location = Pick<Config, 'dataDir' | 'databaseUrl'>;

export const sqlitePath = (dataDir: string): string => join(dataDir, 'tramoia.sqlite');

export const databaseExists = ({ dataDir, databaseUrl }: Location): boolean =>
  Boolean(databaseUrl) || existsSync(sqlitePath(dataDir));

/** Opening a mistyped folder would make an empty installation, which a command would then report on. */
export function requireDatabase(location: Location): void {
  if (!databaseExists(location))
    throw new StartupError(`There is no database in ${location.dataDir}. Check DATA_DIR.`);
}

function connect(engine: Engine, dialect: Dialect & { read: DirectRead }): Database {
  const db = new Kysely<Tables>({ dialect });
  directReads.set(db, dialect.read);
  return { db, engine };
}

export function openSqlite(path: string): Database {
  const dialect = sqliteDialect(path);
  const database = connect('sqlite', dialect);
  slicers.set(database.db, dialect.slicer);
  return database;
}

export async function openDatabase({ dataDir, databaseUrl }: Location): Promise<Database> {
  try {
    if (!databaseUrl) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const database: Database = databaseUrl
      ? connect('postgres', await postgresDialect(databaseUrl))
      : openSqlite(sqlitePath(dataDir));
    await sql`select 1`.execute(database.db);
    return database;
  } catch (error) {
    const place = databaseUrl ? 'that DATABASE_URL or the command names' : `in ${dataDir}`;
    throw new StartupError(`Cannot open the database ${place}: ${messageOf(error)}`);
  }
}

/** Closes the database once the work is done. */
export const using = <Open extends Database, Result>(
  database: Open,
  work: (database: Open) => Promise<Result>,
): Promise<Result> => work(database).finally(() => database.db.destroy());

/** Nothing can be entered without an account, so an installation with none is empty. */
export async function holdsData(db: Db): Promise<boolean> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name }) => name === ACCOUNTS)) return false;
  return Boolean(await untyped(db).selectFrom(ACCOUNTS).select('id').limit(1).executeTakeFirst());
}
