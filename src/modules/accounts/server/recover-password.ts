import { z } from 'zod';
import { users } from '@modules/users';
import {
  confirmEmail,
  hashNewPassword,
  mailUser,
  newPassword,
  redeemLink,
  storePassword,
  type User,
} from '@modules/users/server';
import { DAY_MS, HOUR_MS } from '@platform/domain/dates';
import { AppError, invalid } from '@platform/domain/errors';
import { CODE_LENGTH } from '@platform/domain/limits';
import { recordAudit } from '@platform/server/audit';
import { forgive, spend, throttleFailures, trySpend } from '@platform/server/auth/throttle';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { translator } from '@platform/server/texts';
import { findAccount, loginName } from './find-account';
import { throttlesOfName } from './log-in';
import { CODE_MINUTES, issueCode, redeemCode } from './recovery-codes';

export const FORGOT = z.object({ email: loginName });

export const RESET = z.object({
  password: newPassword,
  token: z.string().max(100).optional(),
  email: loginName.optional(),
  code: z
    .string()
    .regex(new RegExp(`^\\d{${CODE_LENGTH}}$`), 'code_format')
    .optional(),
});

const CODES_PER_HOUR = 6;
const WRONG_CODES_PER_DAY = 15;

/** Returns alike whether or not the account exists. */
export async function mailRecoveryCode(outer: BaseContext, name: string, ip: string): Promise<void> {
  await spend(outer, [
    { key: `forgot from ${ip}`, max: 100, windowMs: HOUR_MS },
    { key: `forgot ${name}`, max: CODES_PER_HOUR, windowMs: HOUR_MS },
  ]);
  const user = await findAccount(outer, name);
  if (!user?.email) return;
  // By recipient too, as a user name can be changed at will. A refusal here would show that the account exists.
  const perAddress = { key: `codes to ${user.email}`, max: CODES_PER_HOUR, windowMs: HOUR_MS };
  if (!(await trySpend(outer, perAddress))) return;
  const t = translator(user.language);
  await inTransaction(outer, async (ctx) =>
    mailUser(ctx, user, {
      subject: t('mail.code.subject'),
      paragraphs: [t('mail.code.body', { minutes: CODE_MINUTES })],
      code: await issueCode(ctx, user.id),
    }),
  );
}

async function redeemMailedCode(ctx: BaseContext, { email, code }: z.infer<typeof RESET>): Promise<number> {
  if (!email || !code)
    throw invalid({ ...(!email && { email: 'required' }), ...(!code && { code: 'required' }) });
  const user = await findAccount(ctx, email);
  const dailyCap = { key: `code ${user?.email ?? email}`, max: WRONG_CODES_PER_DAY, windowMs: DAY_MS };
  const accepted = await throttleFailures(ctx, [dailyCap], () => redeemCode(ctx, user?.id ?? 0, code));
  if (!user || !accepted) throw new AppError(400, 'invalid_code', { errors: { code: 'invalid_code' } });
  return user.id;
}

export async function resetPassword(
  outer: BaseContext,
  input: z.infer<typeof RESET>,
  ip: string,
): Promise<User> {
  await spend(outer, [{ key: `reset from ${ip}`, max: 200, windowMs: HOUR_MS }]);
  // First, so that a refused password does not use up the code or the link.
  const passwordHash = await hashNewPassword(input.password);
  const codeOwner = input.token ? undefined : await redeemMailedCode(outer, input);
  return inTransaction(outer, async (ctx) => {
    const user = await getRowUnchecked(ctx, users, codeOwner ?? (await redeemLink(ctx, input.token ?? '')));
    await storePassword(ctx, user.id, passwordHash);
    await confirmEmail(ctx, user.id);
    // Whoever forgot their password has usually tried a few first.
    for (const name of [user.email, user.username]) if (name) await forgive(ctx, throttlesOfName(name, ip));
    await recordAudit(ctx, users.name, 'password', user);
    return user;
  });
}
