import { timestampAfter } from '@platform/domain/dates';
import { SESSION_MS } from '@platform/domain/limits';
import type { BaseContext } from '../context';
import { hashToken, newToken } from './tokens';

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

/** Voids the links and codes that were mailed to the account. */
export async function revokeRecovery(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('account_links').where('userId', '=', userId).execute();
  await ctx.db.deleteFrom('recovery_codes').where('userId', '=', userId).execute();
}

/** Ends every way into the account but its password. */
export async function revokeAccess(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('sessions').where('userId', '=', userId).execute();
  await revokeRecovery(ctx, userId);
}
