import { ECDH } from 'node:crypto';
import type { Generated } from 'kysely';
import { z } from 'zod';
import { invalid } from '@platform/domain/errors';
import { inTransaction, type BaseContext, type Context } from '@platform/server/context';
import { isPushService } from '../domain/push';

declare module '@platform/server/db/tables' {
  interface Tables {
    push_subscriptions: {
      id: Generated<number>;
      userId: number;
      endpoint: string;
      p256dh: string;
      auth: string;
      createdAt: string;
    };
  }
}

const MAX_DEVICES = 10;

function isPublicKey(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, 'prime256v1', 'base64url'));
  } catch {
    return false;
  }
}

export const ENDPOINT = z.string().regex(/^[\x21-\x7e]{1,2000}$/);

/** A browser's `PushSubscription`. RFC 8291 gives the sizes: 65 bytes and 16. */
export const SUBSCRIPTION = z.strictObject({
  endpoint: ENDPOINT,
  keys: z.strictObject({
    p256dh: z.base64url().length(87).refine(isPublicKey, 'invalid_value'),
    auth: z.base64url().length(22),
  }),
});

/** Whoever knows the address holds the device, so the next account on it can end the last one's. */
export async function unsubscribe(ctx: BaseContext, endpoint: string): Promise<void> {
  await ctx.db.deleteFrom('push_subscriptions').where('endpoint', '=', endpoint).execute();
}

export async function unsubscribeAll(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('push_subscriptions').where('userId', '=', userId).execute();
}

export async function subscribe(
  outer: Context,
  { endpoint, keys }: z.infer<typeof SUBSCRIPTION>,
): Promise<void> {
  if (!isPushService(endpoint, outer.config.pushOrigins)) throw invalid({ endpoint: 'unknown_push_service' });
  const userId = outer.actor.id;
  await inTransaction(outer, async ({ db, now }) => {
    // Deleted rather than handed over, so that what waits for its last owner goes with it.
    await db
      .deleteFrom('push_subscriptions')
      .where('endpoint', '=', endpoint)
      .where('userId', '<>', userId)
      .execute();
    await db
      .insertInto('push_subscriptions')
      .values({ userId, endpoint, ...keys, createdAt: now.toISOString() })
      .onConflict((clash) => clash.column('endpoint').doUpdateSet(keys))
      .execute();
    const newest = db
      .selectFrom('push_subscriptions')
      .select('id')
      .where('userId', '=', userId)
      .orderBy('id', 'desc')
      .limit(MAX_DEVICES);
    await db
      .deleteFrom('push_subscriptions')
      .where('userId', '=', userId)
      .where('id', 'not in', newest)
      .execute();
  });
}

/** Without the addresses and keys, with which anyone could end them. */
export async function describeSubscriptions(ctx: Context): Promise<{ service: string; createdAt: string }[]> {
  const rows = await ctx.db
    .selectFrom('push_subscriptions')
    .select(['endpoint', 'createdAt'])
    .where('userId', '=', ctx.actor.id)
    .orderBy('id')
    .execute();
  return rows.map(({ endpoint, createdAt }) => ({ service: new URL(endpoint).host, createdAt }));
}
