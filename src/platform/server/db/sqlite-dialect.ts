import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import type { DirectRead } from './prepared';
import { Handle } from './sqlite-handle';
import { Reader } from './sqlite-reader';
import { Slicer, type SlicedTransaction } from './sqlite-slicer';
import { runAndCommit, Writer, type Transaction } from './sqlite-writer';

const SLICE_MS = 20;
/** More than a plain read takes, so that one which arrives during someone else's slice is not sent to the back. */
const SLICE_QUERIES = 32;
/** However few the queries. A tax return makes only a handful, but large ones. */
const LONGEST_SLICE_MS = 100;

let slice: { start: number; queries: number } | undefined;

/** SQLite returns on the calling thread, so a long run of queries would keep every other request waiting. */
function isSliceSpent(): boolean {
  if (!slice) {
    slice = { start: performance.now(), queries: 0 };
    setImmediate(() => (slice = undefined));
  }
  slice.queries += 1;
  if (performance.now() - slice.start < (slice.queries < SLICE_QUERIES ? LONGEST_SLICE_MS : SLICE_MS))
    return false;
  slice = undefined;
  return true;
}

const isRead = ({ query, sql }: CompiledQuery): boolean =>
  query.kind === 'SelectQueryNode' || /^\s*select\b/i.test(sql);

class Connection implements DatabaseConnection {
  transaction?: Transaction | SlicedTransaction;

  constructor(private readonly driver: SqliteDriver) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (isSliceSpent()) await nextTurn();
    const { sql, parameters } = query;
    if (this.transaction) return this.transaction.run(sql, parameters);
    if (isRead(query)) return this.driver.read(sql, parameters);
    const alone = await this.driver.begin();
    return runAndCommit(alone, () => alone.run<Row>(sql, parameters));
  }

  streamQuery(): never {
    throw new Error('Page through the rows instead: an open cursor would hold the shared reader');
  }
}

/** Writes queue for one handle and reads use another, so a long transaction never holds a read. */
class SqliteDriver implements Driver {
  private readonly writer: Writer;
  private readonly reader: Reader;
  readonly slicer: Slicer;

  constructor(path: string) {
    this.reader = new Reader(new Handle(path));
    const handle = new Handle(path);
    this.writer = new Writer(handle, this.reader.release);
    this.slicer = new Slicer(this.writer, handle);
  }

  read<Row>(sql: string, parameters: readonly unknown[]): QueryResult<Row> {
    return this.reader.run(this.slicer.hiding(sql), parameters);
  }

  async begin(): Promise<Transaction> {
    const transaction = await this.writer.begin();
    return { ...transaction, run: (sql, parameters) => transaction.run(this.slicer.hiding(sql), parameters) };
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<Connection> {
    return new Connection(this);
  }

  async beginTransaction(connection: Connection, { isolationLevel }: TransactionSettings): Promise<void> {
    connection.transaction = await (isolationLevel === 'read committed' ? this.slicer.begin() : this.begin());
  }

  async commitTransaction(connection: Connection): Promise<void> {
    await connection.transaction?.commit();
    connection.transaction = undefined;
  }

  async rollbackTransaction(connection: Connection): Promise<void> {
    await connection.transaction?.rollback();
    connection.transaction = undefined;
  }

  async releaseConnection(): Promise<void> {}

  async destroy(): Promise<void> {
    await this.slicer.close();
    await this.writer.close();
    this.reader.close();
  }
}

/** Without this, Kysely would leave a failed migration half applied. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** `read` runs a select outside any transaction, without the dozen promises that Kysely spends on a connection. */
export function sqliteDialect(path: string): Dialect & { read: DirectRead; slicer: Slicer } {
  const driver = new SqliteDriver(path);
  return {
    slicer: driver.slicer,
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    async read(sql, parameters) {
      if (isSliceSpent()) await nextTurn();
      return driver.read(sql, parameters);
    },
  };
}
