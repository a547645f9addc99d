import type { Generated } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import type { User } from '@modules/users/server';
import { MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { AppError, conflict } from '@platform/domain/errors';
import { organisation } from '@platform/domain/organisation';
import type { BaseContext } from '@platform/server/context';
import { seal, unseal } from '@platform/server/secrets/seal';
import { loadSettings } from '@platform/server/settings/settings';
import type { FactorStatus } from '../domain/second-factor';

declare module '@platform/server/db/tables' {
  interface Tables {
    /** An account has at most one that is confirmed, and one that waits to replace it. */
    authenticators: {
      id: Generated<number>;
      userId: number;
      secret: string;
      confirmed: 0 | 1;
      /** The 30-second step of the last code accepted. Only a later one is accepted next. */
      lastStep: number;
      createdAt: string;
    };
  }
}

const MINUTES_TO_CONFIRM = 30;

export const isAuthenticatorCode = (code: string): boolean => /^\d{6}$/.test(code);

const findAuthenticator = (ctx: BaseContext, userId: number, confirmed: 0 | 1) =>
  ctx.db
    .selectFrom('authenticators')
    .selectAll()
    .where('userId', '=', userId)
    .where('confirmed', '=', confirmed)
    .executeTakeFirst();

/** The step whose code this is. RFC 6238, section 5.2, allows one step for a slow clock or a slow hand. */
function stepOf(ctx: BaseContext, secret: string, code: string): number | undefined {
  const totp = new TOTP({ secret });
  const timestamp = ctx.now.getTime();
  const drift = isAuthenticatorCode(code) ? totp.validate({ token: code, timestamp, window: 1 }) : null;
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

/** Returns the URL that an authenticator app reads. One that is in use stays so until this one is confirmed. */
export async function startAuthenticator(ctx: BaseContext, user: User): Promise<string> {
  const secret = new Secret({ size: 20 });
  const row = { secret: seal(ctx, secret.base32), lastStep: 0, createdAt: ctx.now.toISOString() };
  await ctx.db
    .insertInto('authenticators')
    .values({ userId: user.id, confirmed: 0, ...row })
    .onConflict((clash) => clash.columns(['userId', 'confirmed']).doUpdateSet(row))
    .execute();
  const { name } = await loadSettings(ctx, organisation);
  // In the URL, a colon parts the issuer from the account.
  const issuer = (name ?? 'Tramoia').replaceAll(':', ' ');
  return new TOTP({ issuer, label: user.email ?? user.label, secret }).toString();
}

export async function confirmAuthenticator(ctx: BaseContext, userId: number, code: string): Promise<void> {
  const waiting = await findAuthenticator(ctx, userId, 0);
  const isFresh = waiting && waiting.createdAt > timestampAfter(ctx.now, -MINUTES_TO_CONFIRM * MINUTE_MS);
  const secret = isFresh && unseal(ctx, waiting.secret);
  if (!waiting || !secret) throw conflict('authenticator_not_started');
  const lastStep = stepOf(ctx, secret, code);
  if (lastStep === undefined) throw new AppError(400, 'invalid_code', { errors: { code: 'invalid_code' } });
  await ctx.db
    .deleteFrom('authenticators')
    .where('userId', '=', userId)
    .where('id', '!=', waiting.id)
    .execute();
  await ctx.db
    .updateTable('authenticators')
    .set({ confirmed: 1, lastStep })
    .where('id', '=', waiting.id)
    .execute();
}

export async function redeemAuthenticatorCode(
  ctx: BaseContext,
  userId: number,
  code: string,
): Promise<boolean> {
  const authenticator = await findAuthenticator(ctx, userId, 1);
  const secret = authenticator && unseal(ctx, authenticator.secret);
  const lastStep = secret ? stepOf(ctx, secret, code) : undefined;
  if (!authenticator || lastStep === undefined) return false;
  // In one statement, so that of two logins with the same code only one passes.
  const { numUpdatedRows } = await ctx.db
    .updateTable('authenticators')
    .set({ lastStep })
    .where('id', '=', authenticator.id)
    .where('lastStep', '<', lastStep)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function loadAuthenticatorState(
  ctx: BaseContext,
  userId: number,
): Promise<FactorStatus['authenticator']> {
  const authenticator = await findAuthenticator(ctx, userId, 1);
  if (!authenticator) return 'off';
  return unseal(ctx, authenticator.secret) ? 'on' : 'unreadable';
}

export async function deleteAuthenticator(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('authenticators').where('userId', '=', userId).execute();
}
