import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import { MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { CODE_LENGTH } from '@platform/domain/limits';
import { hashToken } from '@platform/server/auth/tokens';
import type { BaseContext } from '@platform/server/context';

export const CODE_MINUTES = 10;
const TRIES_PER_CODE = 5;

const hashCode = (userId: number, code: string): string => hashToken(`${userId}:${code}`);

/** Replaces the account's previous code. */
export async function issueCode(ctx: BaseContext, userId: number): Promise<string> {
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  const row = {
    userId,
    codeHash: hashCode(userId, code),
    tries: 0,
    expiresAt: timestampAfter(ctx.now, CODE_MINUTES * MINUTE_MS),
  };
  await ctx.db
    .insertInto('recovery_codes')
    .values(row)
    .onConflict((clash) => clash.column('userId').doUpdateSet(row))
    .execute();
  return code;
}

/** Uses up one try and, if the code is right, the code. Call it outside a transaction, so that a wrong try stays counted. */
export async function redeemCode(ctx: BaseContext, userId: number, code: string): Promise<boolean> {
  const live = await ctx.db
    .updateTable('recovery_codes')
    .set({ tries: sql`tries + 1` })
    .where('userId', '=', userId)
    .where('tries', '<', TRIES_PER_CODE)
    .where('expiresAt', '>', ctx.now.toISOString())
    .returning('userId')
    .executeTakeFirst();
  if (!live) return false;
  const used = ctx.db
    .deleteFrom('recovery_codes')
    .where('userId', '=', userId)
    .where('codeHash', '=', hashCode(userId, code));
  return Boolean(await used.returning('userId').executeTakeFirst());
}
