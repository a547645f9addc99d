import { users } from '@domain/resources/users/users';
import { textSchema } from '@domain/validation/schemas';
import type { BaseContext } from '@server/context';
import { loadRows } from '@server/crud/load-rows';
import type { User } from '../users/account-mail';

/** A user name or an e-mail address. */
export const loginName = textSchema(254).toLowerCase().min(1);

/** A disabled account is as unknown as one that never existed. */
export async function findAccount(ctx: BaseContext, name: string): Promise<User | undefined> {
  const [user] = await loadRows(ctx, users, {
    [name.includes('@') ? 'email' : 'username']: name,
    status: ['pending', 'active'],
  });
  return user;
}
