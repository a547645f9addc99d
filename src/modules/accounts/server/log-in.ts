import { z } from 'zod';
import { checkSecondFactor, PROOF } from '@modules/second-factors/server';
import { anyPassword, isPasswordOf, type User } from '@modules/users/server';
import { MINUTE_MS } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { openSession } from '@platform/server/auth/sessions';
import { throttleFailures, type Throttle } from '@platform/server/auth/throttle';
import type { BaseContext } from '@platform/server/context';
import { findAccount, loginName } from './find-account';

export const CREDENTIALS = z.object({ user: loginName, password: anyPassword });
export const LOGIN = CREDENTIALS.extend(PROOF.shape);

export interface Client {
  ip: string;
  userAgent?: string;
}

const windowMs = 15 * MINUTE_MS;

/** The tight limit is per address, so that a stranger's guesses do not lock the owner out. */
export const throttlesOfName = (name: string, ip: string): Throttle[] => [
  { key: `login ${name} ${ip}`, max: 10, windowMs },
  { key: `login as ${name}`, max: 100, windowMs },
];

export async function checkCredentials(
  ctx: BaseContext,
  { user: name, password }: z.infer<typeof CREDENTIALS>,
  ip: string,
): Promise<User> {
  const user = await findAccount(ctx, name);
  const throttles = [...throttlesOfName(name, ip), { key: `login from ${ip}`, max: 100, windowMs }];
  const accepted = await throttleFailures(ctx, throttles, () => isPasswordOf(ctx, user?.id, password));
  if (!user || !accepted) throw new AppError(401, 'invalid_credentials');
  return user;
}

export async function logIn(
  ctx: BaseContext,
  input: z.infer<typeof LOGIN>,
  client: Client,
): Promise<{ userId: number; accessToken: string }> {
  const user = await checkCredentials(ctx, input, client.ip);
  await checkSecondFactor(ctx, user, input);
  return { userId: user.id, accessToken: await openSession(ctx, user.id, client.userAgent) };
}
