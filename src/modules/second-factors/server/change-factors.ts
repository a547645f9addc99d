import { users } from '@modules/users';
import type { User } from '@modules/users/server';
import { conflict } from '@platform/domain/errors';
import { closeOtherSessions, revokeAccess } from '@platform/server/auth/sessions';
import { forgive } from '@platform/server/auth/throttle';
import { inTransaction, type BaseContext, type Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import type { FactorChange } from '../domain/second-factor';
import { announce } from './announce';
import { deleteAuthenticator } from './authenticators';
import { codeThrottles } from './check-second-factor';
import { deleteAllPasskeys } from './passkeys';
import { deleteRecoveryCodes, replaceRecoveryCodes } from './recovery-codes';
import { hasSecondFactor, readStatus } from './status';

/** Loading the account locks it, so two changes cannot each count on the factor that the other removes. */
function changeOwn(
  outer: Context,
  change: (ctx: Context, user: User) => Promise<string[] | undefined>,
): Promise<FactorChange> {
  return inTransaction(outer, async (ctx) => {
    const user = await getRowUnchecked(ctx, users, ctx.actor.id);
    const recoveryCodes = await change(ctx, user);
    return { ...(await readStatus(ctx, user)), recoveryCodes };
  });
}

/** The first factor ends the other sessions, which were opened without one, and brings the recovery codes. */
export const addFactor = (
  outer: Context,
  token: string,
  add: (ctx: Context) => Promise<void>,
): Promise<FactorChange> =>
  changeOwn(outer, async (ctx, user) => {
    const isFirst = !(await hasSecondFactor(ctx, user.id));
    await add(ctx);
    await announce(ctx, user, 'factorAdded');
    if (!isFirst) return undefined;
    await closeOtherSessions(ctx, user.id, token);
    return replaceRecoveryCodes(ctx, user.id);
  });

export const removeFactor = (
  outer: Context,
  remove: (ctx: Context) => Promise<void>,
): Promise<FactorChange> =>
  changeOwn(outer, async (ctx, user) => {
    if (!(await hasSecondFactor(ctx, user.id))) throw conflict('no_second_factor');
    await remove(ctx);
    const { enabled, required } = await readStatus(ctx, user);
    if (!enabled && required) throw conflict('last_second_factor');
    if (!enabled) await deleteRecoveryCodes(ctx, user.id);
    await announce(ctx, user, 'factorRemoved');
    return undefined;
  });

export const renewRecoveryCodes = (outer: Context): Promise<FactorChange> =>
  changeOwn(outer, async (ctx, user) => {
    if (!(await hasSecondFactor(ctx, user.id))) throw conflict('no_second_factor');
    await announce(ctx, user, 'codesRenewed');
    return replaceRecoveryCodes(ctx, user.id);
  });

export async function deleteFactors(ctx: BaseContext, userId: number): Promise<void> {
  await deleteAuthenticator(ctx, userId);
  await deleteAllPasskeys(ctx, userId);
  await deleteRecoveryCodes(ctx, userId);
}

/** For a lost factor. Whoever has it now may be logged in, so every session ends. Returns whether there was one. */
export function resetSecondFactor(outer: BaseContext, user: User): Promise<boolean> {
  return inTransaction(outer, async (ctx) => {
    if (!(await hasSecondFactor(ctx, user.id))) return false;
    await deleteFactors(ctx, user.id);
    await revokeAccess(ctx, user.id);
    await forgive(ctx, codeThrottles(user.id));
    await announce(ctx, user, 'factorReset');
    return true;
  });
}
