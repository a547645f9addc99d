import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, sql, type Dialect } from 'kysely';
import { ACCOUNTS } from '@platform/domain/account';
import { messageOf, StartupError, type Config } from '../config';
import { directReads } from './prepared';
import { sqliteDialect } from './sqlite-dialect';
import { untyped, type Database, type Db, type Tables } from './tables';

export type Location = Pick<Config, 'dataDir' | 'databaseUrl'>;

export const sqlitePath = (dataDir: string): string => join(dataDir, 'tramoia.sqlite');

export const databaseExists = ({ dataDir, databaseUrl }: Location): boolean =>
  Boolean(databaseUrl) || existsSync(sqlitePath(dataDir));

/** Opening a mistyped folder would make an empty installation, which a command would then report on. */
export function requireDatabase(location: Location): void {
  if (!databaseExists(location))
    throw new StartupError(`There is no database in ${location.dataDir}. Check DATA_DIR.`);
}

async function postgresDialect(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  // Counts and cents are far below 2^53, so they can be plain numbers, as they are with SQLite.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // A connection that the server drops emits an error, which would end the process. Its query fails by itself.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

export function openSqlite(path: string): Database {
  const dialect = sqliteDialect(path);
  const db = new Kysely<Tables>({ dialect });
  directReads.set(db, dialect.read);
  return { db, engine: 'sqlite' };
}

export async function openDatabase({ dataDir, databaseUrl }: Location): Promise<Database> {
  try {
    if (!databaseUrl) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const database: Database = databaseUrl
      ? { db: new Kysely<Tables>({ dialect: await postgresDialect(databaseUrl) }), engine: 'postgres' }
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
