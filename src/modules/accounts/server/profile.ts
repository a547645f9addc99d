import { z } from 'zod';
import { users } from '@modules/users';
import {
  anyPassword,
  changedGuardedFields,
  changeOwnAccount,
  checkCurrentPassword,
  hashNewPassword,
  newPassword,
  storePassword,
} from '@modules/users/server';
import { DAY_MS } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import type { Fields } from '@platform/domain/fields';
import { isGranted } from '@platform/domain/roles';
import { parseChanges, parseWith } from '@platform/domain/validation/parse';
import { recordAudit } from '@platform/server/audit';
import { openSession } from '@platform/server/auth/sessions';
import { spend } from '@platform/server/auth/throttle';
import { inTransaction, type Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { attachLabels } from '@platform/server/crud/labels';
import { checkVersion } from '@platform/server/crud/write-records';
import { loadSwitchedOff } from '@platform/server/settings/switches';
import { PROFILE_FIELDS, type Profile } from '../domain/profile';

const CURRENT_PASSWORD = z.object({ currentPassword: anyPassword.nullish() });
const GUARDED_CHANGES_PER_DAY = 5;
const NOT_SAVED = { kind: 'json', readOnly: true } as const;

/** What is not the person's to set is ignored, so the profile that was read can be sent back whole. */
export const PROFILE_INPUT: Fields = {
  ...Object.fromEntries(
    [
      ...Object.keys(users.fields),
      'approved',
      'readsPublished',
      'projectIds',
      'authenticated',
      'isGranted',
      'needsSecondFactor',
      'switchedOff',
    ].map((name) => [name, NOT_SAVED]),
  ),
  ...PROFILE_FIELDS,
  currentPassword: NOT_SAVED,
};
export const CHANGE_PASSWORD = z.object({ currentPassword: anyPassword, password: newPassword });

export async function readProfile(ctx: Context): Promise<Profile> {
  const user = await getRowUnchecked(ctx, users, ctx.actor.id);
  await attachLabels(ctx, users.fields, [user]);
  const { approved, readsPublished, projectIds, needsSecondFactor = false } = ctx.actor;
  return {
    ...user,
    approved,
    readsPublished,
    projectIds,
    needsSecondFactor,
    switchedOff: await loadSwitchedOff(ctx),
    authenticated: true,
    isGranted: isGranted(user.role),
  };
}

export async function updateProfile(outer: Context, input: unknown): Promise<Profile> {
  const changes = parseChanges(PROFILE_INPUT, input);
  const user = await getRowUnchecked(outer, users, outer.actor.id);
  checkVersion(input, user.version);
  const guarded = changedGuardedFields(user, changes);
  if (guarded.length > 0)
    await checkCurrentPassword(outer, parseWith(CURRENT_PASSWORD, input).currentPassword);
  // Each such change mails an address that the account chose.
  await spend(
    outer,
    guarded.map((name) => ({
      key: `new ${name} of ${user.id}`,
      max: GUARDED_CHANGES_PER_DAY,
      windowMs: DAY_MS,
      refusal: () => new AppError(429, 'too_many_changes'),
    })),
  );
  await inTransaction(outer, (ctx) => changeOwnAccount(ctx, user, changes));
  return readProfile(outer);
}

/** Every session ends, this one too; the token answered opens its successor. */
export async function changePassword(
  outer: Context,
  input: z.infer<typeof CHANGE_PASSWORD>,
  userAgent?: string,
): Promise<string> {
  await checkCurrentPassword(outer, input.currentPassword);
  const passwordHash = await hashNewPassword(input.password);
  return inTransaction(outer, async (ctx) => {
    await storePassword(ctx, ctx.actor.id, passwordHash);
    await recordAudit(ctx, users.name, 'password', { id: ctx.actor.id, label: ctx.actor.name });
    return openSession(ctx, ctx.actor.id, userAgent);
  });
}
