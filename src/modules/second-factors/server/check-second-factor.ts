import { z } from 'zod';
import type { User } from '@modules/users/server';
import { DAY_MS, MINUTE_MS } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { throttleFailures, trySpend, type Throttle } from '@platform/server/auth/throttle';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { announce } from './announce';
import { isAuthenticatorCode, loadAuthenticatorState, redeemAuthenticatorCode } from './authenticators';
import { listPasskeys, PASSKEY_RESPONSE, redeemPasskey } from './passkeys';
import { countRecoveryCodes, redeemRecoveryCode } from './recovery-codes';
import { hasSecondFactor } from './status';

/** Apps show a code with a space in the middle, and people copy it so. */
export const typedCode = z
  .string()
  .max(100)
  .overwrite((code) => code.replace(/\s/g, ''));

/** `code` is the authenticator's, or a recovery code. */
export const PROOF = z.object({ code: typedCode.nullish(), passkey: PASSKEY_RESPONSE.nullish() });

/** Three of a million codes pass at any moment, so a year of guessing succeeds two times in a hundred. */
export const codeThrottles = (userId: number): Throttle[] => [
  { key: `authenticator of ${userId}`, max: 5, windowMs: 15 * MINUTE_MS },
  { key: `authenticator of ${userId} today`, max: 20, windowMs: DAY_MS },
];

async function warnOfGuesses(outer: BaseContext, user: User): Promise<void> {
  const oncePerDay = { key: `guesses warned to ${user.id}`, max: 1, windowMs: DAY_MS };
  if (await trySpend(outer, oncePerDay))
    await inTransaction(outer, (ctx) => announce(ctx, user, 'codesGuessed'));
}

async function tryAuthenticator(ctx: BaseContext, user: User, code: string): Promise<boolean> {
  if ((await loadAuthenticatorState(ctx, user.id)) === 'unreadable')
    throw new AppError(401, 'authenticator_unreadable');
  try {
    return await throttleFailures(ctx, codeThrottles(user.id), () =>
      redeemAuthenticatorCode(ctx, user.id, code),
    );
  } catch (error) {
    if (error instanceof AppError && error.status === 429) await warnOfGuesses(ctx, user);
    throw error;
  }
}

/** Counted apart, so that someone who guesses authenticator codes does not shut this way too. */
function tryRecoveryCode(outer: BaseContext, user: User, code: string): Promise<boolean> {
  const throttle = { key: `recovery codes of ${user.id}`, max: 10, windowMs: 15 * MINUTE_MS };
  return throttleFailures(outer, [throttle], () =>
    inTransaction(outer, async (ctx) => {
      if (!(await redeemRecoveryCode(ctx, user.id, code))) return false;
      await announce(ctx, user, 'codeUsed', { left: await countRecoveryCodes(ctx, user.id) });
      return true;
    }),
  );
}

/** Call it after the password has been accepted, and outside a transaction, so that a wrong try stays counted. */
export async function checkSecondFactor(
  ctx: BaseContext,
  user: User,
  { code, passkey }: z.infer<typeof PROOF>,
): Promise<void> {
  if (!(await hasSecondFactor(ctx, user.id))) return;
  if (passkey) {
    if (!(await redeemPasskey(ctx, user.id, passkey))) throw new AppError(401, 'passkey_refused');
  } else if (code) {
    const tryCode = isAuthenticatorCode(code) ? tryAuthenticator : tryRecoveryCode;
    if (!(await tryCode(ctx, user, code))) throw new AppError(401, 'wrong_second_factor');
  } else {
    const params = { passkeys: (await listPasskeys(ctx, user.id)).length };
    throw new AppError(401, 'second_factor_required', { params });
  }
}
