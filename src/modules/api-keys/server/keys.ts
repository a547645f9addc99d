import type { Generated, Selectable } from 'kysely';
import { users } from '@modules/users';
import { mailUser } from '@modules/users/server';
import { DAY_MS, timestampAfter } from '@platform/domain/dates';
import { conflict, invalid, notFound } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { recordAudit } from '@platform/server/audit';
import { hashToken, newToken } from '@platform/server/auth/tokens';
import { inTransaction, type BaseContext, type Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import type { Tables } from '@platform/server/db/tables';
import { translator } from '@platform/server/texts';
import type { ApiKey, KEY_FIELDS, NewApiKey } from '../domain/api-key';
import { KEY_PREFIX } from './redeem-key';

declare module '@platform/server/db/tables' {
  interface Tables {
    api_keys: {
      id: Generated<number>;
      userId: number;
      name: string;
      tokenHash: string;
      readOnly: 0 | 1;
      createdAt: string;
      expiresAt: string;
      lastUsedAt: string | null;
    };
  }
}

const MAX_KEYS = 20;

const present = ({ now }: BaseContext, row: Selectable<Tables['api_keys']>): ApiKey => ({
  id: row.id,
  name: row.name,
  readOnly: Boolean(row.readOnly),
  createdAt: row.createdAt,
  expiresAt: row.expiresAt,
  expired: row.expiresAt <= now.toISOString(),
  lastUsedAt: row.lastUsedAt,
});

/** An expired key stays listed, so that its owner can see why a script stopped. */
export async function listKeys(ctx: Context): Promise<ApiKey[]> {
  const own = ctx.db.selectFrom('api_keys').selectAll().where('userId', '=', ctx.actor.id);
  return (await own.orderBy('id').execute()).map((row) => present(ctx, row));
}

export function createKey(
  outer: Context,
  { name, readOnly, days }: Values<typeof KEY_FIELDS>,
): Promise<NewApiKey> {
  return inTransaction(outer, async (ctx) => {
    const user = await getRowUnchecked(ctx, users, ctx.actor.id);
    const keys = await listKeys(ctx);
    if (keys.length >= MAX_KEYS) throw conflict('too_many_keys', { max: MAX_KEYS });
    if (keys.some((other) => other.name === name && !other.expired))
      throw invalid({ name: 'key_name_taken' });
    const key = KEY_PREFIX + newToken();
    const row = await ctx.db
      .insertInto('api_keys')
      .values({
        userId: user.id,
        name,
        tokenHash: hashToken(key),
        readOnly: readOnly ? 1 : 0,
        createdAt: ctx.now.toISOString(),
        expiresAt: timestampAfter(ctx.now, days * DAY_MS),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordAudit(ctx, users.name, 'keyCreated', user);
    const t = translator(user.language);
    await mailUser(ctx, user, { subject: t('history.actions.keyCreated'), paragraphs: [t('api-keys.mail')] });
    return { ...present(ctx, row), key };
  });
}

export function revokeKey(outer: Context, id: number): Promise<{ id: number }> {
  return inTransaction(outer, async (ctx) => {
    const { actor } = ctx;
    await recordAudit(ctx, users.name, 'keyRevoked', { id: actor.id, label: actor.name });
    const own = ctx.db.deleteFrom('api_keys').where('id', '=', id).where('userId', '=', actor.id);
    return own.returning('id').executeTakeFirstOrThrow(notFound);
  });
}

export async function revokeAllKeys(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('api_keys').where('userId', '=', userId).execute();
}
