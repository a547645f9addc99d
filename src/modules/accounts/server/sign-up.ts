import { z } from 'zod';
import { users } from '@modules/users';
import {
  hashNewPassword,
  issueLink,
  newPassword,
  redeemSetupLink,
  registerUser,
  storePassword,
  type User,
} from '@modules/users/server';
import { HOUR_MS } from '@platform/domain/dates';
import { AppError, refuseIfAny } from '@platform/domain/errors';
import { filterFields, initialValues, type Values } from '@platform/domain/fields';
import { organisation } from '@platform/domain/organisation';
import { checkValues } from '@platform/domain/validation/check-values';
import { parseChanges } from '@platform/domain/validation/parse';
import { emailSchema, textSchema } from '@platform/domain/validation/schemas';
import { spend } from '@platform/server/auth/throttle';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings, today } from '@platform/server/settings/settings';
import { PROFILE_FIELDS } from '../domain/profile';

export const SIGN_UP = z.looseObject({
  name: textSchema(200).min(1),
  email: emailSchema,
  password: newPassword,
  acceptTerms: z.literal(true, 'terms_required'),
  setupToken: z.string().max(100).optional(),
});

const SIGN_UP_FIELDS = filterFields(PROFILE_FIELDS, (field) => field.kind !== 'file');

const hasSuperAdmin = async (ctx: BaseContext): Promise<boolean> =>
  (await getRowsUnchecked(ctx, users, { role: 'super_admin' })).length > 0;

/** The address that creates the first administrator, while there is none. */
export async function setupLink(ctx: BaseContext): Promise<string | undefined> {
  if (await hasSuperAdmin(ctx)) return undefined;
  return `${ctx.config.publicUrl}/register?token=${await issueLink(ctx, null, 7)}`;
}

/** Anything in `input` but a profile's own fields, a role above all, is ignored. */
export async function createAccount(
  ctx: BaseContext,
  input: object,
  rank: Pick<User, 'role' | 'status'>,
): Promise<User> {
  const own = Object.entries(input).filter(([name]) => Object.hasOwn(SIGN_UP_FIELDS, name));
  const given = {
    ...initialValues(SIGN_UP_FIELDS),
    ...parseChanges(SIGN_UP_FIELDS, { language: ctx.locale, ...Object.fromEntries(own) }),
  } as Values<typeof PROFILE_FIELDS>;
  refuseIfAny(checkValues(SIGN_UP_FIELDS, given, { today: await today(ctx) }));
  return registerUser(ctx, { ...given, ...rank });
}

export async function signUp(outer: BaseContext, input: z.infer<typeof SIGN_UP>, ip: string): Promise<User> {
  const { setupToken } = input;
  if (!setupToken && !(await loadSettings(outer, organisation)).registrationOpen)
    throw new AppError(403, 'registration_closed');
  await spend(outer, [{ key: `sign-up from ${ip}`, max: 100, windowMs: HOUR_MS }]);
  const passwordHash = await hashNewPassword(input.password);
  return inTransaction(outer, async (ctx) => {
    if (setupToken) {
      await redeemSetupLink(ctx, setupToken);
      if (await hasSuperAdmin(ctx)) throw new AppError(400, 'invalid_link');
    }
    const user = await createAccount(
      ctx,
      input,
      setupToken ? { role: 'super_admin', status: 'active' } : { role: 'user', status: 'pending' },
    );
    await storePassword(ctx, user.id, passwordHash);
    return user;
  });
}
