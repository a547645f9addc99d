import { isIP } from 'node:net';
import type {
  AuthenticationResponseJSON,
  AuthenticatorTransportFuture,
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
  RegistrationResponseJSON,
} from '@simplewebauthn/server';
import type { Generated } from 'kysely';
import { z } from 'zod';
import type { User } from '@modules/users/server';
import { MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { AppError, conflict, notFound } from '@platform/domain/errors';
import { organisation } from '@platform/domain/organisation';
import type { BaseContext } from '@platform/server/context';
import { loadSettings } from '@platform/server/settings/settings';
import type { Passkey } from '../domain/second-factor';

declare module '@platform/server/db/tables' {
  interface Tables {
    passkeys: Omit<Passkey, 'id'> & {
      id: Generated<number>;
      userId: number;
      credentialId: string;
      publicKey: string;
      counter: number;
      transports: string;
    };
    passkey_challenges: { userId: number; challenge: string; expiresAt: string };
  }
}

/** What the browser answers. The library checks the rest of it. */
export const PASSKEY_RESPONSE = z.looseObject({
  id: z.base64url().max(1_400),
  response: z.looseObject({ transports: z.array(z.string().max(20)).max(10).optional() }),
});
export type PasskeyResponse = z.infer<typeof PASSKEY_RESPONSE>;

const MAX_PASSKEYS = 10;
const timeout = 5 * MINUTE_MS;

// Loaded on first use, as most installations would only pay for it in memory.
const webAuthn = () => import('@simplewebauthn/server');

const siteOf = ({ config }: BaseContext): URL => new URL(config.publicUrl);

export function arePasskeysAvailable(ctx: BaseContext): boolean {
  const { protocol, hostname } = siteOf(ctx);
  return hostname === 'localhost' || (protocol === 'https:' && !isIP(hostname.replace(/[[\]]/g, '')));
}

const passkeysOf = (ctx: BaseContext, userId: number) =>
  ctx.db.selectFrom('passkeys').where('userId', '=', userId).orderBy('id');

export const listPasskeys = (ctx: BaseContext, userId: number): Promise<Passkey[]> =>
  passkeysOf(ctx, userId).select(['id', 'name', 'createdAt', 'lastUsedAt']).execute();

async function loadDescriptors(
  ctx: BaseContext,
  userId: number,
): Promise<{ id: string; transports: AuthenticatorTransportFuture[] }[]> {
  const rows = await passkeysOf(ctx, userId).select(['credentialId', 'transports']).execute();
  return rows.map((row) => ({
    id: row.credentialId,
    transports: JSON.parse(row.transports) as AuthenticatorTransportFuture[],
  }));
}

async function storeChallenge(ctx: BaseContext, userId: number, challenge: string): Promise<void> {
  const row = { userId, challenge, expiresAt: timestampAfter(ctx.now, timeout) };
  await ctx.db
    .insertInto('passkey_challenges')
    .values(row)
    .onConflict((clash) => clash.column('userId').doUpdateSet(row))
    .execute();
}

/** What an answer must match. The challenge serves once. */
async function takeExpectations(ctx: BaseContext, userId: number) {
  const stored = await ctx.db
    .deleteFrom('passkey_challenges')
    .where('userId', '=', userId)
    .where('expiresAt', '>', ctx.now.toISOString())
    .returning('challenge')
    .executeTakeFirst();
  const { origin, hostname } = siteOf(ctx);
  return {
    expectedChallenge: (answered: string) => answered === stored?.challenge,
    expectedOrigin: origin,
    expectedRPID: hostname,
    // The password is the other factor, so a security key without a PIN will do.
    requireUserVerification: false,
  };
}

export async function offerNewPasskey(
  ctx: BaseContext,
  user: User,
): Promise<PublicKeyCredentialCreationOptionsJSON> {
  if (!arePasskeysAvailable(ctx)) throw conflict('passkeys_unavailable');
  const excludeCredentials = await loadDescriptors(ctx, user.id);
  if (excludeCredentials.length >= MAX_PASSKEYS) throw conflict('too_many_passkeys', { max: MAX_PASSKEYS });
  const options = await (
    await webAuthn()
  ).generateRegistrationOptions({
    rpName: (await loadSettings(ctx, organisation)).name ?? 'Tramoia',
    rpID: siteOf(ctx).hostname,
    userName: user.email ?? user.label,
    userDisplayName: user.label,
    excludeCredentials,
    timeout,
  });
  await storeChallenge(ctx, user.id, options.challenge);
  return options;
}

export async function addPasskey(
  ctx: BaseContext,
  userId: number,
  name: string,
  answer: PasskeyResponse,
): Promise<void> {
  const expectations = await takeExpectations(ctx, userId);
  const verdict = await (
    await webAuthn()
  )
    .verifyRegistrationResponse({ ...expectations, response: answer as unknown as RegistrationResponseJSON })
    .catch(() => undefined);
  if (!verdict?.verified) throw new AppError(400, 'passkey_refused');
  const { id, publicKey, counter, transports = [] } = verdict.registrationInfo.credential;
  await ctx.db
    .insertInto('passkeys')
    .values({
      userId,
      name,
      credentialId: id,
      publicKey: Buffer.from(publicKey).toString('base64url'),
      counter,
      transports: JSON.stringify(transports),
      createdAt: ctx.now.toISOString(),
    })
    .execute();
}

export async function offerPasskeyLogin(
  ctx: BaseContext,
  userId: number,
): Promise<PublicKeyCredentialRequestOptionsJSON> {
  const allowCredentials = await loadDescriptors(ctx, userId);
  if (allowCredentials.length === 0) throw conflict('no_passkey');
  const options = await (
    await webAuthn()
  ).generateAuthenticationOptions({
    rpID: siteOf(ctx).hostname,
    allowCredentials,
    timeout,
  });
  await storeChallenge(ctx, userId, options.challenge);
  return options;
}

export async function redeemPasskey(
  ctx: BaseContext,
  userId: number,
  answer: PasskeyResponse,
): Promise<boolean> {
  const expectations = await takeExpectations(ctx, userId);
  const passkey = await passkeysOf(ctx, userId)
    .selectAll()
    .where('credentialId', '=', answer.id)
    .executeTakeFirst();
  if (!passkey) return false;
  const publicKey = new Uint8Array(Buffer.from(passkey.publicKey, 'base64url'));
  const verdict = await (
    await webAuthn()
  )
    .verifyAuthenticationResponse({
      ...expectations,
      response: answer as unknown as AuthenticationResponseJSON,
      credential: { id: passkey.credentialId, publicKey, counter: passkey.counter },
    })
    .catch(() => undefined);
  if (!verdict?.verified) return false;
  await ctx.db
    .updateTable('passkeys')
    .set({ counter: verdict.authenticationInfo.newCounter, lastUsedAt: ctx.now.toISOString() })
    .where('id', '=', passkey.id)
    .execute();
  return true;
}

export async function deletePasskey(ctx: BaseContext, userId: number, id: number): Promise<void> {
  const own = ctx.db.deleteFrom('passkeys').where('userId', '=', userId).where('id', '=', id);
  await own.returning('id').executeTakeFirstOrThrow(notFound);
}

export async function deleteAllPasskeys(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('passkeys').where('userId', '=', userId).execute();
  await ctx.db.deleteFrom('passkey_challenges').where('userId', '=', userId).execute();
}
