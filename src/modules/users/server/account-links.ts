import { DAY_MS, timestampAfter } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { hashToken, newToken } from '@platform/server/auth/tokens';
import type { BaseContext } from '@platform/server/context';
import type { LinkState } from '../domain/access';

const invalidLink = (): AppError => new AppError(400, 'invalid_link');

/** A single-use token that sets an account's password or, with no account, creates the first administrator. */
export async function issueLink(ctx: BaseContext, userId: number | null, validDays: number): Promise<string> {
  const token = newToken();
  const expiresAt = timestampAfter(ctx.now, validDays * DAY_MS);
  await ctx.db
    .insertInto('account_links')
    .values({ tokenHash: hashToken(token), userId, expiresAt })
    .execute();
  return token;
}

export async function loadLinkState(ctx: BaseContext, token: string): Promise<LinkState> {
  const link = await ctx.db
    .selectFrom('account_links')
    .leftJoin('users', 'users.id', 'account_links.userId')
    .select('users.email')
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', ctx.now.toISOString())
    .executeTakeFirst();
  return { valid: Boolean(link), email: link?.email ?? null };
}

/** Returns the account that the link belongs to. */
export async function redeemLink(ctx: BaseContext, token: string): Promise<number> {
  const link = await ctx.db
    .deleteFrom('account_links')
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', ctx.now.toISOString())
    .returning('userId')
    .executeTakeFirst();
  if (!link?.userId) throw invalidLink();
  return link.userId;
}

/** Every start prints a new link; using one voids them all. */
export async function redeemSetupLink(ctx: BaseContext, token: string): Promise<void> {
  const links = await ctx.db.deleteFrom('account_links').where('userId', 'is', null).returningAll().execute();
  if (!links.some((link) => link.tokenHash === hashToken(token) && link.expiresAt > ctx.now.toISOString()))
    throw invalidLink();
}
