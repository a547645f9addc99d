import { PostgresDialect, type Dialect } from 'kysely';
import type { Pool, PoolClient, PoolConfig } from 'pg';
import type { DirectRead } from './prepared';

const CONNECT_TIMEOUT_MS = 10_000;
/** A look-up takes a millisecond. After this long its connection is taken for dead, and replaced. */
const LOOK_UP_TIMEOUT_MS = 60_000;
/** Each costs the database memory, and `_fields` lets a caller make any number of queries. */
const MAX_NAMED_STATEMENTS = 300;
/** A named statement gives this for good once a migration, perhaps by another instance, has changed its columns. */
const OUTDATED_PLAN = '0A000';

/**
 * Runs the look-ups by key that every request makes. Sending one costs more than running it, so those of one turn of
 * the event loop leave in one packet, on one pipelined connection. Each is still a transaction of its own.
 *
 * They are named statements, which are planned once. Those inside a transaction are not: a plan made for a small table
 * would last while an import made it large.
 */
function pipelinedReader(pool: Pool): DirectRead {
  const names = new Map<string, string>();
  let shared: Promise<PoolClient> | undefined;
  let underWay = 0;
  let named = 0;

  return async (text, values) => {
    if (!names.has(text) && names.size < MAX_NAMED_STATEMENTS) names.set(text, `tramoia_${named++}`);
    let client: PoolClient | undefined;
    underWay += 1;
    try {
      client = await (shared ??= pool.connect());
      const { stream } = client.connection;
      if (!stream.writableCorked) {
        stream.cork();
        setImmediate(() => stream.uncork());
      }
      const { rows } = await client.query({ name: names.get(text), text, values });
      return { rows: rows as never[] };
    } catch (error) {
      if (!client || (error as { code?: string }).code !== OUTDATED_PLAN) throw error;
      names.delete(text);
      return { rows: (await client.query({ text, values })).rows as never[] };
    } finally {
      // The pool replaces a connection that comes back broken.
      if (--underWay === 0) {
        shared = undefined;
        client?.release();
      }
    }
  };
}

/** `read` runs a prepared select outside any transaction. */
export async function postgresDialect(connectionString: string): Promise<Dialect & { read: DirectRead }> {
  const { default: pg } = await import('pg');
  // Counts and cents are far below 2^53, so they can be plain numbers, as they are with SQLite.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  function openPool(config?: PoolConfig): Pool {
    const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, ...config });
    // A connection that the server drops emits an error, which would end the process. Its query fails by itself.
    pool.on('error', () => undefined);
    pool.on('connect', (client) => client.on('error', () => undefined));
    return pool;
  }

  const pool = openPool();
  const lookUps = openPool({ max: 1, pipeline: true, query_timeout: LOOK_UP_TIMEOUT_MS });
  const dialect = new PostgresDialect({
    pool: {
      connect: () => pool.connect(),
      end: async () => void (await Promise.all([pool.end(), lookUps.end()])),
    },
  });
  return Object.assign(dialect, { read: pipelinedReader(lookUps) });
}
