import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { seal, unseal } from '@platform/server/secrets/seal';

declare module '@platform/server/db/tables' {
  interface Tables {
    /** One row: the pair with which push services know this installation (RFC 8292). */
    push_keys: VapidKeys & { id: 1 };
  }
}

const loadStored = (ctx: BaseContext): Promise<VapidKeys | undefined> =>
  ctx.db.selectFrom('push_keys').select(['publicKey', 'privateKey']).executeTakeFirst();

/** Every subscription was made for the old key. Each device subscribes again when it is next opened. */
const replaceKeys = (outer: BaseContext, unreadable?: VapidKeys): Promise<void> =>
  inTransaction(outer, async (ctx) => {
    if (unreadable) {
      await ctx.db.deleteFrom('push_keys').where('publicKey', '=', unreadable.publicKey).execute();
      await ctx.db.deleteFrom('push_subscriptions').execute();
    }
    const { publicKey, privateKey } = generateVAPIDKeys();
    await ctx.db
      .insertInto('push_keys')
      .values({ id: 1, publicKey, privateKey: seal(ctx, privateKey) })
      .onConflict((clash) => clash.doNothing())
      .execute();
  });

/** Makes them when they are first needed, and again if the key that sealed them is lost. */
export async function loadPushKeys(ctx: BaseContext): Promise<VapidKeys> {
  const stored = await loadStored(ctx);
  const privateKey = stored && unseal(ctx, stored.privateKey);
  if (stored && privateKey) return { ...stored, privateKey };
  await replaceKeys(ctx, stored);
  return loadPushKeys(ctx);
}
