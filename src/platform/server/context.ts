import type { Ability, Identity } from '@platform/domain/ability';
import { DEFAULT_LOCALE, type Locale } from '@platform/domain/locales';
import type { Config } from './config';
import type { Db, Engine } from './db/tables';

export interface Actor extends Identity {
  name: string;
  language: Locale;
  ability: Ability;
}

/** What one running instance holds. None of it is state: that lives in the database. */
export interface Services {
  config: Config;
  db: Db;
  engine: Engine;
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
export const systemContext = ({ config, db, engine, clock }: Services): BaseContext => ({
  config,
  db,
  engine,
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

/** Joins the transaction that is open, or opens one. Inside, use only the context that `work` is given. */
export function inTransaction<Ctx extends BaseContext, Result>(
  ctx: Ctx,
  work: (ctx: Ctx) => Promise<Result>,
): Promise<Result> {
  return ctx.db.isTransaction ? work(ctx) : ctx.db.transaction().execute((db) => work({ ...ctx, db }));
}
