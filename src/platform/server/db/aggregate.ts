import { sql, type Compilable, type QueryResult } from 'kysely';
import { memoise } from '../memoise';
import { prepared } from './prepared';
import type { Database, Db } from './tables';

const REMEMBERED = 500;

/** Differs after any commit, by any process. On PostgreSQL it names exactly the transactions that a reader sees. */
const dataVersion = prepared(({ db, engine }) =>
  db.selectNoFrom(
    (engine === 'sqlite'
      ? sql<string>`(select data_version from pragma_data_version)`
      : sql<string>`pg_postmaster_start_time()::text || ' ' || pg_current_snapshot()::text`
    ).as('version'),
  ),
);

const memoryOf = memoise((_: Db) => ({
  version: '',
  results: new Map<string, Promise<QueryResult<unknown>>>(),
}));

/**
 * Runs a count or a sum, or returns what the same SQL with the same values returned if nothing has been committed
 * since. Paging through a list thus counts it once. The reader's scope is part of the SQL, so no answer crosses
 * accounts, and the database itself is asked every time whether it has changed, so none is stale.
 */
export async function aggregate<Row>(database: Database, query: Compilable<Row>): Promise<Row[]> {
  const { db } = database;
  const compiled = query.compile();
  if (db.isTransaction) return (await db.executeQuery(compiled)).rows;

  const version = String((await dataVersion(database))[0]?.version);
  const memory = memoryOf(db);
  if (memory.version !== version || memory.results.size >= REMEMBERED)
    Object.assign(memory, { version, results: new Map() });
  const { results } = memory;
  const key = JSON.stringify([compiled.sql, compiled.parameters]);
  // Kept while it still runs: after a write, everyone who is waiting shares one count.
  if (!results.has(key)) results.set(key, db.executeQuery(compiled));
  try {
    const { rows } = (await results.get(key)) as QueryResult<Row>;
    return rows.map((row) => ({ ...row }));
  } catch (error) {
    results.delete(key);
    throw error;
  }
}
