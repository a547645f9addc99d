import type { Ability, Identity } from '@platform/domain/ability';
import { DEFAULT_LOCALE, type Locale } from '@platform/domain/locales';
import type { Config } from './config';
import { queueForConnection, type Length } from './db/spare-connections';
import type { Db, Engine } from './db/tables';
import { retryOnLockConflict, takeLongTurn } from './db/take-turns';
import type { Keyring } from './secrets/keyring';

export interface Actor extends Identity {
  name: string;
  language: Locale;
  ability: Ability;
  /** Set when a script acts for the account. */
  apiKey?: { name: string; readOnly: boolean };
  /** Its role requires one, and it has none: until it does, it can only set one up. */
  needsSecondFactor?: boolean;
}

/** What one running instance holds. None of it is state: that lives in the database. */
export interface Services {
  config: Config;
  db: Db;
  engine: Engine;
  keys: Keyring;
  clock: () => Date;
}

/** One piece of work, at one instant. Jobs and guests have no actor. */
export interface BaseContext extends Services {
  now: Date;
  locale: Locale;
  actor?: Actor;
}

export interface Context extends BaseContext {
  actor: Actor;
}

/** Spelt out rather than spread, which would be slow enough to show in every request. */
export const systemContext = ({ config, db, engine, keys, clock }: Services): BaseContext => ({
  config,
  db,
  engine,
  keys,
  clock,
  now: clock(),
  locale: DEFAULT_LOCALE,
  actor: undefined,
});

export const actingAs = (ctx: BaseContext, actor: Actor): Context => ({
  ...ctx,
  actor,
  locale: actor.language,
});

type Flush<Item> = (ctx: BaseContext, items: Item[]) => Promise<void>;

const deferred = new WeakMap<Db, Map<Flush<never>, unknown[]>>();

type AfterCommit = (ctx: BaseContext) => Promise<void>;

const afterCommits = new WeakMap<Db, Set<AfterCommit>>();

async function transact<Ctx extends BaseContext, Result>(
  outer: Ctx,
  length: Length,
  work: (ctx: Ctx) => Promise<Result>,
): Promise<Result> {
  const callbacks = new Set<AfterCommit>();
  const plain = outer.db.transaction();
  // PostgreSQL's default. It is what asks the SQLite driver for a `SlicedTransaction`.
  const transaction = length === 'long' ? plain.setIsolationLevel('read committed') : plain;
  const result = await queueForConnection(outer, length, () =>
    transaction.execute(async (db) => {
      afterCommits.set(db, callbacks);
      const ctx = { ...outer, db };
      const result = await work(ctx);
      await flushDeferred(ctx);
      return result;
    }),
  );
  // The write stands, so its caller must not hear that it failed.
  for (const callback of callbacks) await callback(outer).catch(() => undefined);
  return result;
}

/**
 * Joins the transaction that is open, or opens one. Inside, use only the context that `work` is given, and change
 * nothing but the database: `work` runs again if PostgreSQL ends it to break a deadlock.
 */
export function inTransaction<Ctx extends BaseContext, Result>(
  outer: Ctx,
  work: (ctx: Ctx) => Promise<Result>,
): Promise<Result> {
  if (outer.db.isTransaction) return work(outer);
  return retryOnLockConflict(() => transact(outer, 'short', work));
}

/**
 * All or nothing like any other, but others go on writing while it runs, and it sees what they commit. Their
 * change to a row that it has changed is refused. One runs at a time.
 */
export function inLongTransaction<Ctx extends BaseContext, Result>(
  outer: Ctx,
  work: (ctx: Ctx) => Promise<Result>,
): Promise<Result> {
  if (outer.db.isTransaction) return work(outer);
  return retryOnLockConflict(() =>
    transact(outer, 'long', async (ctx) => {
      await takeLongTurn(ctx);
      return work(ctx);
    }),
  );
}

/** Runs once the transaction has committed, before its caller goes on. Its failure is ignored, so a job must back it. */
export function afterCommit({ db }: BaseContext, callback: AfterCommit): void {
  afterCommits.get(db)?.add(callback);
}

/** The items that wait for `flush`. Push to it: `flush` gets them all in one call, just before the commit. */
export function beforeCommit<Item>({ db }: BaseContext, flush: Flush<Item>): Item[] {
  if (!db.isTransaction) throw new Error(`${flush.name} needs a transaction`);
  const waiting = deferred.get(db) ?? new Map<Flush<never>, unknown[]>();
  if (!waiting.has(flush)) deferred.set(db, waiting.set(flush, []));
  return waiting.get(flush) as Item[];
}

/** Runs what waits for the commit now, for work that must read its results. */
export async function flushDeferred(ctx: BaseContext): Promise<void> {
  const waiting = deferred.get(ctx.db) ?? new Map<Flush<never>, unknown[]>();
  for (const [flush, items] of waiting) {
    waiting.delete(flush);
    await flush(ctx, items as never[]);
  }
}

/** Runs `work` in a transaction that is then rolled back, to see what it would do. */
export function inRolledBackTransaction<Ctx extends BaseContext, Result>(
  outer: Ctx,
  work: (ctx: Ctx) => Promise<Result>,
): Promise<Result> {
  return queueForConnection(outer, 'short', async () => {
    const db = await outer.db.startTransaction().execute();
    try {
      return await work({ ...outer, db });
    } finally {
      await db.rollback().execute();
    }
  });
}
