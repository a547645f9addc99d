import { provinceFor } from '@platform/domain/addresses';
import { AppError, conflict, invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { isAdmin } from '@platform/domain/roles';
import { requireSession, revokeRecovery } from '@platform/server/auth/sessions';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { cancelMail } from '@platform/server/mail/mail-status';
import { GUARDED_FIELDS } from '../domain/access';
import { users, type User } from '../resource';
import { mailGuardedChange } from './account-mail';

type UserValues = Values<typeof users.fields>;

export const changedGuardedFields = (previous: UserValues, next: Partial<UserValues>): string[] =>
  GUARDED_FIELDS.filter((name) => next[name] !== undefined && next[name] !== previous[name]);

/** The login box takes either, so a user name must never look like an e-mail address. */
export function normaliseUsername(username: string | null): string | null {
  if (username && /[@\s]/.test(username)) throw invalid({ username: 'invalid_username' });
  return username?.toLowerCase() ?? null;
}

/** Loading them locks them, so two super_admins cannot remove each other at once. */
export async function keepLastSuperAdmin(ctx: BaseContext, leaving: User): Promise<void> {
  if (leaving.role !== 'super_admin') return;
  const active = await getRowsUnchecked(ctx, users, { role: 'super_admin', status: 'active' });
  if (active.every((user) => user.id === leaving.id)) throw conflict('last_super_admin');
}

async function checkChange(ctx: Context, next: UserValues, previous: User): Promise<void> {
  if (next.role !== previous.role) {
    if (previous.id === ctx.actor.id) throw new AppError(403, 'own_role', { errors: { role: 'own_role' } });
    await keepLastSuperAdmin(ctx, previous);
  }
  if (!next.email && previous.invitation === 'joined') throw invalid({ email: 'required' });
  const guarded = changedGuardedFields(previous, next);
  // Until someone joins, the address is not known to be theirs.
  if (guarded.length > 0 && previous.invitation === 'joined') await mailGuardedChange(ctx, previous, guarded);
}

/** What was mailed to the old address stops working. */
async function changeAddress(ctx: Context, next: UserValues, previous: User): Promise<Partial<UserValues>> {
  await revokeRecovery(ctx, previous.id);
  if (previous.invitation === 'joined') return { emailConfirmed: false };
  await cancelMail(ctx, users, previous.id);
  return next.email ? {} : { invitation: 'not_invited' };
}

/** Whoever has an account's e-mail can set its password, and an admin can make keys with an admin's rights. */
function grantsAccess(next: UserValues, previous?: User): boolean {
  if (!previous) return isAdmin(next.role);
  return (
    next.role !== previous.role ||
    (next.email !== previous.email && (previous.invitation === 'joined' || isAdmin(next.role)))
  );
}

export async function prepareUser(
  ctx: Context,
  next: UserValues,
  previous?: User,
): Promise<Partial<UserValues>> {
  if (grantsAccess(next, previous)) requireSession(ctx.actor);
  if (previous) await checkChange(ctx, next, previous);
  if (next.companyId && next.companyId !== previous?.companyId) {
    const company = await getRowUnchecked(ctx, users, next.companyId);
    if (company.profileType !== 'company' || company.id === previous?.id)
      throw invalid({ companyId: 'not_a_company' });
  }
  return {
    username: normaliseUsername(next.username),
    province: provinceFor(next, previous),
    ...(previous && next.email !== previous.email && (await changeAddress(ctx, next, previous))),
  };
}
