import { users } from '@modules/users';
import type { User } from '@modules/users/server';
import { textSchema } from '@platform/domain/validation/schemas';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';

/** A user name or an e-mail address. */
export const loginName = textSchema(254).toLowerCase().min(1);

/** A disabled account is as unknown as one that never existed. */
export async function findAccount(ctx: BaseContext, name: string): Promise<User | undefined> {
  const [user] = await getRowsUnchecked(ctx, users, {
    [name.includes('@') ? 'email' : 'username']: name,
    status: ['pending', 'active'],
  });
  return user;
}
