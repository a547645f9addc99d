import { PostgresDialect, type Dialect } from 'kysely';
import type { DirectRead } from './prepared';

/** Each costs memory in every connection, and `_fields` lets a caller make any number of queries. */
const MAX_NAMED_STATEMENTS = 300;

/**
 * `read` runs a select outside any transaction, as a named statement: PostgreSQL takes longer to plan a look-up by key
 * than to run it. Not inside one, where a plan made for a small table would last while an import made it large.
 */
export async function postgresDialect(connectionString: string): Promise<Dialect & { read: DirectRead }> {
  const { default: pg } = await import('pg');
  // Counts and cents are far below 2^53, so they can be plain numbers, as they are with SQLite.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // A connection that the server drops emits an error, which would end the process. Its query fails by itself.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  const names = new Map<string, string>();
  const read: DirectRead = (text, values) => {
    if (!names.has(text) && names.size < MAX_NAMED_STATEMENTS) names.set(text, `tramoia_${names.size}`);
    return pool.query({ name: names.get(text), text, values });
  };
  return Object.assign(new PostgresDialect({ pool }), { read });
}
