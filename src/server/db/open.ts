import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, sql, type Dialect } from 'kysely';
import { messageOf, StartupError, type Config } from '../config';
import { sqliteDialect } from './sqlite-dialect';
import type { Db, Engine, Tables } from './tables';

type Location = Pick<Config, 'dataDir' | 'databaseUrl'>;

export const sqlitePath = (dataDir: string): string => join(dataDir, 'tramoia.sqlite');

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

export async function openDatabase({ dataDir, databaseUrl }: Location): Promise<{ db: Db; engine: Engine }> {
  try {
    if (!databaseUrl) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const dialect = databaseUrl ? await postgresDialect(databaseUrl) : sqliteDialect(sqlitePath(dataDir));
    const db = new Kysely<Tables>({ dialect });
    await sql`select 1`.execute(db);
    return { db, engine: databaseUrl ? 'postgres' : 'sqlite' };
  } catch (error) {
    const place = databaseUrl ? 'that DATABASE_URL names' : `in ${dataDir}`;
    throw new StartupError(`Cannot open the database ${place}: ${messageOf(error)}`);
  }
}
