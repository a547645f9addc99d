import { invalid } from '@platform/domain/errors';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { users, type User } from '../resource';

/** Being hired waits for an admin's approval. `field` is where the refusal is shown. */
export async function loadHireable(ctx: BaseContext, userId: number, field: string): Promise<User> {
  const user = await getRowUnchecked(ctx, users, userId);
  if (user.status !== 'active') throw invalid({ [field]: 'account_not_active' });
  return user;
}

/** The tax ID that goes on a person's documents. */
export const taxIdOf = (user: User): string | null =>
  user.profileType === 'company' ? (user.cif ?? user.dni) : (user.dni ?? user.cif);
