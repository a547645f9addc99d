/**
 * The order of locks on PostgreSQL. A job's papers lead to its people, their other jobs, the invoice counter and back,
 * so no order among rows would hold for long. Instead one lock comes before them all, as SQLite's one writer does.
 * Reads, logins and creates that read no record never wait for it.
 */
import { sql } from 'kysely';
import { conflict } from '@platform/domain/errors';
import type { Database, Db } from './tables';

/** A deadlock, and a wait for a row that ran out. */
const LOCK_CONFLICTS = ['40P01', '55P03'];
const MAX_ATTEMPTS = 3;

/** Whoever has the turn must not wait long for a row that an import holds: everyone else would wait with them. */
const TURN = sql`select pg_advisory_xact_lock(hashtext('tramoia changes')), set_config('lock_timeout', '250ms', true)`;
const LONG_LOCK = sql`hashtext('tramoia long work')`;
const LONG_TURN = sql`select pg_advisory_xact_lock(${LONG_LOCK})`;

const turns = new WeakMap<Db, Promise<unknown>>();
const longTransactions = new WeakSet<Db>();

async function take({ db, engine }: Database, turn: typeof TURN): Promise<void> {
  if (engine !== 'postgres' || !db.isTransaction) return;
  if (!turns.has(db)) turns.set(db, turn.execute(db));
  await turns.get(db);
}

/** Until the transaction ends, others that ask wait. Reading or changing a record in a transaction asks by itself. */
export const takeTurns = (database: Database): Promise<void> => take(database, TURN);

/** Takes the place of the usual turn: long work waits only for other long work, and nobody else waits for it. */
export function takeLongTurn(database: Database): Promise<void> {
  longTransactions.add(database.db);
  return take(database, LONG_TURN);
}

/** Whether another transaction is long work, whose rows this one cannot see. */
export async function isBesideLongWork({ db, engine }: Database): Promise<boolean> {
  if (longTransactions.has(db)) return false;
  const underWay =
    engine === 'postgres'
      ? sql`select 1 where not pg_try_advisory_xact_lock_shared(${LONG_LOCK})`
      : sql`select 1 from unfinished_changes limit 1`;
  return (await underWay.execute(db)).rows.length > 0;
}

/** For a change that would make wrong what long work has already read. */
export async function refuseDuringLongWork(database: Database): Promise<void> {
  if (await isBesideLongWork(database)) throw conflict('concurrent_change');
}

/** For a clash with what writes outside the turn, such as long work. The loser has changed nothing. */
export async function retryOnLockConflict<Result>(transact: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await transact();
    } catch (error) {
      const { code = '' } = error as { code?: string };
      if (!LOCK_CONFLICTS.includes(code) || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}
