import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';
import { MINUTE_MS } from '@platform/domain/dates';
import { AppError, invalid } from '@platform/domain/errors';
import { MIN_PASSWORD_LENGTH } from '@platform/domain/limits';
import { requireSession, revokeAccess } from '@platform/server/auth/sessions';
import { throttleFailures } from '@platform/server/auth/throttle';
import { newToken } from '@platform/server/auth/tokens';
import type { BaseContext, Context } from '@platform/server/context';

export const anyPassword = z.string().min(1).max(256);
export const newPassword = z.string().min(MIN_PASSWORD_LENGTH, 'password_too_short').max(256);
export const CURRENT_PASSWORD = z.object({ currentPassword: anyPassword });

/** Argon2id with the library's defaults, which are OWASP's. Slow on purpose: call it before opening a transaction. */
export async function hashNewPassword(password: string): Promise<string> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  if (/^(.)\1*$/.test(password) || dictionary['passwords-common'].includes(password.toLowerCase())) {
    throw invalid({ password: 'password_too_common' });
  }
  return hash(password.normalize());
}

/** A new password ends every session, API key, link and code of the account. */
export async function storePassword(ctx: BaseContext, userId: number, passwordHash: string): Promise<void> {
  await ctx.db
    .insertInto('credentials')
    .values({ userId, passwordHash })
    .onConflict((clash) => clash.column('userId').doUpdateSet({ passwordHash }))
    .execute();
  await ctx.db.updateTable('users').set({ invitation: 'joined' }).where('id', '=', userId).execute();
  await revokeAccess(ctx, userId);
}

/** Leaves the account with no way in, until a link or a code sets a password. */
export async function forgetPassword(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('credentials').where('userId', '=', userId).execute();
  await ctx.db.updateTable('users').set({ invitation: 'invited' }).where('id', '=', userId).execute();
  await revokeAccess(ctx, userId);
}

async function findPasswordHash(ctx: BaseContext, userId: number): Promise<string | undefined> {
  return (
    await ctx.db
      .selectFrom('credentials')
      .select('passwordHash')
      .where('userId', '=', userId)
      .executeTakeFirst()
  )?.passwordHash;
}

let decoy: Promise<string> | undefined;

/** Takes as long for an account that does not exist, so that the time tells nothing. */
export async function isPasswordOf(
  ctx: BaseContext,
  userId: number | undefined,
  password: string,
): Promise<boolean> {
  const stored = await findPasswordHash(ctx, userId ?? 0);
  return verify(stored ?? (await (decoy ??= hash(newToken()))), password.normalize());
}

/** A wrong password here is no 401: the session is good, and the browser must not end it. */
export async function checkCurrentPassword(ctx: Context, password: string | null | undefined): Promise<void> {
  requireSession(ctx.actor);
  if (!password) throw invalid({ currentPassword: 'current_password_required' });
  const throttle = { key: `current password of ${ctx.actor.id}`, max: 10, windowMs: 15 * MINUTE_MS };
  if (!(await throttleFailures(ctx, [throttle], () => isPasswordOf(ctx, ctx.actor.id, password)))) {
    throw new AppError(400, 'wrong_password', { errors: { currentPassword: 'wrong_password' } });
  }
}
