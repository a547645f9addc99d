import { sql } from 'kysely';
import { timestampAfter } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import type { BaseContext } from '../context';
import { hashToken } from './tokens';

export interface Throttle {
  /** What is counted, and for whom. It is stored hashed: people mistype their password into the user box. */
  key: string;
  max: number;
  windowMs: number;
  refusal?: () => AppError;
}

/** Counts `amount` against the throttle, and returns whether it is still within its limit. */
export async function trySpend(
  ctx: BaseContext,
  { key, max, windowMs }: Throttle,
  amount = 1,
): Promise<boolean> {
  const now = ctx.now.toISOString();
  const expiresAt = timestampAfter(ctx.now, windowMs);
  const { count } = await ctx.db
    .insertInto('throttles')
    .values({ key: hashToken(key), count: amount, expiresAt })
    .onConflict((clash) =>
      clash.column('key').doUpdateSet({
        count: sql`case when throttles."expiresAt" <= ${now} then ${amount} else throttles.count + ${amount} end`,
        expiresAt: sql`case when throttles."expiresAt" <= ${now} then ${expiresAt} else throttles."expiresAt" end`,
      }),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  return count <= max;
}

/**
 * Counts `amount` against each throttle, and refuses once one is past its limit. Counting before the work
 * keeps parallel requests from slipping through. Call it outside a transaction, or a refusal would undo the count.
 */
export async function spend(ctx: BaseContext, throttles: Throttle[], amount = 1): Promise<void> {
  for (const throttle of throttles)
    if (!(await trySpend(ctx, throttle, amount)))
      throw throttle.refusal?.() ?? new AppError(429, 'too_many_attempts');
}

/** Counts an attempt, and gives it back if it succeeds: only failures add up. */
export async function throttleFailures(
  ctx: BaseContext,
  throttles: Throttle[],
  attempt: () => Promise<boolean>,
): Promise<boolean> {
  await spend(ctx, throttles);
  if (!(await attempt())) return false;
  const keys = throttles.map(({ key }) => hashToken(key));
  await ctx.db
    .updateTable('throttles')
    .set({ count: sql`count - 1` })
    .where('key', 'in', keys)
    .execute();
  return true;
}

export async function forgive(ctx: BaseContext, throttles: Throttle[]): Promise<void> {
  const keys = throttles.map(({ key }) => hashToken(key));
  await ctx.db.deleteFrom('throttles').where('key', 'in', keys).execute();
}
