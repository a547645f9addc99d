import Sqlite from 'better-sqlite3';
import { Kysely, sql, SqliteDialect } from 'kysely';
import { openDatabase, sqlitePath, using, type Location } from '../db/open';
import type { Database, Tables } from '../db/tables';

/** Not our own driver, whose transactions take the one lock for writing. */
function openSqliteReader(path: string): Database {
  const database = new Sqlite(path, { fileMustExist: true });
  return { db: new Kysely<Tables>({ dialect: new SqliteDialect({ database }) }), engine: 'sqlite' };
}

const BEGIN = {
  sqlite: ['pragma query_only = on', 'begin'],
  postgres: ['begin isolation level repeatable read, read only'],
};

/** Reads the database as it is at one instant. It can write nothing, and keeps no running server waiting. */
export async function inSnapshot<Result>(
  location: Location,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const opened = location.databaseUrl
    ? await openDatabase(location)
    : openSqliteReader(sqlitePath(location.dataDir));
  // Begun by hand: inside one of Kysely's transactions, loading a row also locks it.
  return using(opened, ({ db: pool, engine }) =>
    pool.connection().execute(async (db) => {
      for (const statement of BEGIN[engine]) await sql.raw(statement).execute(db);
      return work({ db, engine });
    }),
  );
}
