import Sqlite from 'better-sqlite3';
import { Kysely, sql, SqliteDialect } from 'kysely';
import { openDatabase, sqlitePath, using, type Location } from '../db/open';
import { hideUnfinished } from '../db/sqlite-unfinished';
import type { Database, Tables } from '../db/tables';

/** Not our own driver, whose transactions take the one lock for writing. */
function openSqliteReader(path: string): Database {
  const open = async (): Promise<Sqlite.Database> => {
    const file = new Sqlite(path, { fileMustExist: true });
    try {
      file.exec('begin');
      // Half an import, whether under way or left by a crash, is no damage.
      hideUnfinished(<Row>(text: string, parameters: readonly unknown[] = []) => {
        const statement = file.prepare<unknown[], Row>(text);
        if (statement.reader) return { rows: statement.all(parameters) };
        statement.run(parameters);
        return { rows: [] };
      });
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  };
  return { db: new Kysely<Tables>({ dialect: new SqliteDialect({ database: open }) }), engine: 'sqlite' };
}

const READ_ONLY = {
  sqlite: 'pragma query_only = on',
  postgres: 'begin isolation level repeatable read, read only',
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
      await sql.raw(READ_ONLY[engine]).execute(db);
      return work({ db, engine });
    }),
  );
}
