import { MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { hashToken } from '@platform/server/auth/tokens';
import type { Actor, BaseContext } from '@platform/server/context';
import { argument, prepared } from '@platform/server/db/prepared';

/** Tells a key from a session's token, for the server and for scanners of leaked secrets. */
export const KEY_PREFIX = 'tramoia_';

const liveKey = prepared(({ db }) =>
  db
    .selectFrom('api_keys')
    .select(['id', 'userId', 'name', 'readOnly', 'lastUsedAt'])
    .where('tokenHash', '=', argument<string>(0))
    .where('expiresAt', '>', argument<string>(1)),
);

/** Finds the key, and notes that it was used. */
export async function redeemKey(
  ctx: BaseContext,
  token: string,
): Promise<{ userId: number; apiKey: Actor['apiKey'] } | undefined> {
  const now = ctx.now.toISOString();
  const [key] = await liveKey(ctx, hashToken(token), now);
  if (!key) return undefined;
  if ((key.lastUsedAt ?? '') <= timestampAfter(ctx.now, -MINUTE_MS)) {
    const noting = ctx.db.updateTable('api_keys').set({ lastUsedAt: now }).where('id', '=', key.id);
    // Reads go on when the disk is full.
    await noting.execute().catch(() => undefined);
  }
  return { userId: key.userId, apiKey: { name: key.name, readOnly: Boolean(key.readOnly) } };
}
