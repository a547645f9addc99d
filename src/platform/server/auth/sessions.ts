import { timestampAfter } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { SESSION_MS } from '@platform/domain/limits';
import type { Actor, BaseContext } from '../context';
import { defineEvent, emit } from '../events';
import { hashToken, newToken } from './tokens';

/** Every session of this account has ended. Whatever else lets someone into it must end too. */
export const accessRevoked = defineEvent<number, void, BaseContext>('accessRevoked');

/** For whatever could turn a leaked API key into a lasting way in. */
export function requireSession(actor: Actor): void {
  if (actor.apiKey) throw new AppError(403, 'not_with_key');
}

export async function openSession(ctx: BaseContext, userId: number, userAgent?: string): Promise<string> {
  const token = newToken();
  await ctx.db
    .insertInto('sessions')
    .values({
      tokenHash: hashToken(token),
      userId,
      userAgent: userAgent?.slice(0, 300),
      createdAt: ctx.now.toISOString(),
      expiresAt: timestampAfter(ctx.now, SESSION_MS),
    })
    .execute();
  return token;
}

export async function closeSession(ctx: BaseContext, token: string): Promise<void> {
  await ctx.db.deleteFrom('sessions').where('tokenHash', '=', hashToken(token)).execute();
}

/** Returns how many were still open. */
export async function closeOtherSessions(ctx: BaseContext, userId: number, token: string): Promise<number> {
  const { numDeletedRows } = await ctx.db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('tokenHash', '!=', hashToken(token))
    .where('expiresAt', '>', ctx.now.toISOString())
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** Voids the links and codes that were mailed to the account. */
export async function revokeRecovery(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('account_links').where('userId', '=', userId).execute();
  await ctx.db.deleteFrom('recovery_codes').where('userId', '=', userId).execute();
}

/** Ends every way into the account but its password. */
export async function revokeAccess(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('sessions').where('userId', '=', userId).execute();
  await revokeRecovery(ctx, userId);
  await emit(ctx, accessRevoked, userId);
}
