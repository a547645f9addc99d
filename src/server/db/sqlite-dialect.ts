import Database from 'better-sqlite3';
import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';

const BUSY_TIMEOUT_MS = 10_000;
const CACHED_STATEMENTS = 500;

/** One open handle on the file, which keeps its prepared statements. */
class Handle {
  readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  constructor(path: string) {
    this.database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
    this.database.pragma('journal_mode = WAL');
    this.database.pragma('foreign_keys = ON');
    // The driver's default, NORMAL, can lose acknowledged commits in a power cut.
    this.database.pragma('synchronous = FULL');
  }

  run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    if (this.statements.size >= CACHED_STATEMENTS) this.statements.clear();
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    if (statement.reader) return { rows: statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }
}

class Connection implements DatabaseConnection {
  /** Set while this connection's transaction holds the writer. */
  endTurn?: () => void;

  constructor(private readonly driver: SqliteDriver) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.endTurn) return this.driver.writer.run(query);
    if (query.query.kind === 'SelectQueryNode' || /^\s*select\b/i.test(query.sql))
      return this.driver.reader.run(query);
    const endTurn = await this.driver.takeTurn();
    try {
      return this.driver.writer.run(query);
    } finally {
      endTurn();
    }
  }

  streamQuery(): never {
    throw new Error('Page through the rows instead: an open cursor would hold the shared reader');
  }
}

/** Writes queue for one handle and reads use another, so a long transaction never holds a read. */
class SqliteDriver implements Driver {
  readonly writer: Handle;
  readonly reader: Handle;
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(path: string) {
    this.writer = new Handle(path);
    this.reader = new Handle(path);
  }

  takeTurn(): Promise<() => void> {
    const previous = this.lastTurn;
    return new Promise((begin) => {
      this.lastTurn = new Promise((end) => void previous.then(() => begin(end)));
    });
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<Connection> {
    return new Connection(this);
  }

  async beginTransaction(connection: Connection): Promise<void> {
    connection.endTurn = await this.takeTurn();
    // A deferred transaction fails at its first write when another process wrote in between.
    this.writer.database.exec('BEGIN IMMEDIATE');
  }

  async commitTransaction(connection: Connection): Promise<void> {
    this.writer.database.exec('COMMIT');
    await this.releaseConnection(connection);
  }

  async rollbackTransaction(connection: Connection): Promise<void> {
    // Some failures, a full disk among them, roll back by themselves.
    if (this.writer.database.inTransaction) this.writer.database.exec('ROLLBACK');
    await this.releaseConnection(connection);
  }

  async releaseConnection(connection: Connection): Promise<void> {
    connection.endTurn?.();
    connection.endTurn = undefined;
  }

  async destroy(): Promise<void> {
    await this.lastTurn;
    this.reader.database.close();
    this.writer.database.close();
  }
}

/** Without this, Kysely would leave a failed migration half applied. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export const sqliteDialect = (path: string): Dialect => ({
  createDriver: () => new SqliteDriver(path),
  createAdapter: () => new TransactionalAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});
