import Database from 'better-sqlite3';
import type { QueryResult } from 'kysely';

const BUSY_TIMEOUT_MS = 10_000;
const CACHED_STATEMENTS = 500;

type Run = (parameters: readonly unknown[]) => QueryResult<unknown>;

function runnerOf(statement: Database.Statement): Run {
  if (!statement.reader)
    return (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) });
  // Filling copies of one blank row is several times faster than the driver's own objects.
  const names = statement.columns().map(({ name }) => name);
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
  const toRow = (values: unknown[]): unknown => {
    const row = { ...blank };
    names.forEach((name, index) => (row[name] = values[index]));
    return row;
  };
  statement.raw();
  return (parameters) => ({ rows: (statement.all(parameters) as unknown[][]).map(toRow) });
}

/** One open handle on the file, which keeps its prepared statements. */
export class Handle {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Run>();

  constructor(path: string) {
    this.database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
    this.database.pragma('journal_mode = WAL');
    this.database.pragma('foreign_keys = ON');
    // The driver's default, NORMAL, can lose acknowledged commits in a power cut.
    this.database.pragma('synchronous = FULL');
    // Not MEMORY, with which each statement of a long transaction is slower than the last.
    this.database.pragma('temp_store = FILE');
    // 4 MB of pages. The system's own cache holds the rest.
    this.database.pragma('cache_size = -4000');
    // A checkpoint is two more syncs, and copies a page once however often it changed: 16 MB apart, not 4.
    this.database.pragma('wal_autocheckpoint = 4000');
    // Otherwise the log would stay as large as the largest import.
    this.database.pragma(`journal_size_limit = ${32 * 1024 * 1024}`);
  }

  get inTransaction(): boolean {
    return this.database.inTransaction;
  }

  run<Row>(sql: string, parameters: readonly unknown[] = []): QueryResult<Row> {
    return (this.statements.get(sql) ?? this.prepare(sql))(parameters) as QueryResult<Row>;
  }

  define(name: string, implementation: () => string): void {
    this.database.function(name, implementation);
  }

  private prepare(sql: string): Run {
    const run = runnerOf(this.database.prepare(sql));
    // A change of schema can change the columns of what was prepared before it.
    if (this.statements.size >= CACHED_STATEMENTS || /^\s*(alter|drop (?!trigger))/i.test(sql))
      this.statements.clear();
    else this.statements.set(sql, run);
    return run;
  }

  close(): void {
    this.database.close();
  }
}
