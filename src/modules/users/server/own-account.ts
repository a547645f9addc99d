/** The writes that a person makes to their own account, which no grant covers. They check no access. */
import { provinceFor } from '@platform/domain/addresses';
import type { BaseContext, Context } from '@platform/server/context';
import { checkRow, checkUnique } from '@platform/server/crud/check-row';
import { changeRow, insertRow } from '@platform/server/crud/write-rows';
import { users, type User } from '../resource';
import { normaliseUsername } from './prepare-user';

export async function registerUser(ctx: BaseContext, given: Partial<User>): Promise<User> {
  const values = {
    ...given,
    emailConfirmed: given.status === 'active',
    username: normaliseUsername(given.username ?? null),
    province: provinceFor(given),
  };
  await checkUnique(ctx, users, values);
  return insertRow(ctx, users, values, 'sign-up');
}

export async function changeOwnAccount(ctx: Context, user: User, changes: Partial<User>): Promise<User> {
  return changeRow(ctx, users, user, await checkRow(ctx, users, { ...user, ...changes }, user));
}

export async function confirmEmail(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.updateTable('users').set({ emailConfirmed: 1 }).where('id', '=', userId).execute();
}
