import pLimit from 'p-limit';
import { memoise } from '../memoise';
import type { Database, Db } from './tables';

/** Of the pool's ten connections. */
const limitsOf = memoise((_: Db) => ({ short: pLimit(7), long: pLimit(1) }));

export type Length = keyof ReturnType<typeof limitsOf>;

/**
 * On PostgreSQL a transaction holds its connection while it waits for its turn. The rest queue here without one, so
 * that reads and logins always find a connection free.
 */
export const queueForConnection = <Result>(
  { db, engine }: Database,
  length: Length,
  transact: () => Promise<Result>,
): Promise<Result> => (engine === 'postgres' ? limitsOf(db)[length](transact) : transact());
