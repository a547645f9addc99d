import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { users } from '@modules/users';
import { checkCurrentPassword, CURRENT_PASSWORD } from '@modules/users/server';
import { conflict, forbidden } from '@platform/domain/errors';
import { textSchema } from '@platform/domain/validation/schemas';
import type { Context } from '@platform/server/context';
import { getRow, getRowUnchecked } from '@platform/server/crud/get-rows';
import {
  bearerToken,
  contextOf,
  forAdmins,
  forSessions,
  ID_PARAMS,
  type Api,
} from '@platform/server/http/api';
import { outranks, OWN_FACTORS } from '../domain/second-factor';
import { confirmAuthenticator, deleteAuthenticator, startAuthenticator } from './authenticators';
import { addFactor, removeFactor, renewRecoveryCodes, resetSecondFactor } from './change-factors';
import { typedCode } from './check-second-factor';
import { addPasskey, deletePasskey, offerNewPasskey, PASSKEY_RESPONSE } from './passkeys';
import { readStatus } from './status';

const TAG = 'second factor';
const body = CURRENT_PASSWORD;
const CODE = z.object({ code: typedCode });
const NEW_PASSKEY = z.object({ name: textSchema(60).min(1), passkey: PASSKEY_RESPONSE });

async function withPassword(request: FastifyRequest<{ Body: z.infer<typeof body> }>): Promise<Context> {
  const ctx = contextOf(request);
  await checkCurrentPassword(ctx, request.body.currentPassword);
  return ctx;
}

export function ownRoutes(api: Api): void {
  const options = <Inputs extends object>(summary: string, inputs: Inputs) =>
    forSessions(TAG, summary, inputs, { beforeSecondFactor: true });

  api.get(OWN_FACTORS, options('Read your second factors', {}), (request) => {
    const ctx = contextOf(request);
    return readStatus(ctx, ctx.actor);
  });
  api.post(OWN_FACTORS, options('Start to set up an authenticator app', { body }), async (request) => {
    const ctx = await withPassword(request);
    return { otpauthUrl: await startAuthenticator(ctx, await getRowUnchecked(ctx, users, ctx.actor.id)) };
  });
  api.post(`${OWN_FACTORS}/confirm`, options('Turn the authenticator on', { body: CODE }), (request) =>
    addFactor(contextOf(request), bearerToken(request) ?? '', (ctx) =>
      confirmAuthenticator(ctx, ctx.actor.id, request.body.code),
    ),
  );
  api.post(`${OWN_FACTORS}/remove`, options('Remove the authenticator', { body }), async (request) =>
    removeFactor(await withPassword(request), (ctx) => deleteAuthenticator(ctx, ctx.actor.id)),
  );
  api.post(
    `${OWN_FACTORS}/passkeys/options`,
    options('Start to add a passkey', { body }),
    async (request) => {
      const ctx = await withPassword(request);
      return offerNewPasskey(ctx, await getRowUnchecked(ctx, users, ctx.actor.id));
    },
  );
  api.post(`${OWN_FACTORS}/passkeys`, options('Add the passkey', { body: NEW_PASSKEY }), (request) =>
    addFactor(contextOf(request), bearerToken(request) ?? '', (ctx) =>
      addPasskey(ctx, ctx.actor.id, request.body.name, request.body.passkey),
    ),
  );
  api.post(
    `${OWN_FACTORS}/passkeys/:id/remove`,
    options('Remove a passkey', { params: ID_PARAMS, body }),
    async (request) =>
      removeFactor(await withPassword(request), (ctx) => deletePasskey(ctx, ctx.actor.id, request.params.id)),
  );
  api.post(
    `${OWN_FACTORS}/recovery-codes`,
    options('Replace your recovery codes', { body }),
    async (request) => renewRecoveryCodes(await withPassword(request)),
  );
}

export function adminRoutes(api: Api): void {
  const path = '/api/users/:id/second-factor';
  const params = ID_PARAMS;

  api.get(
    path,
    forAdmins(TAG, "Read an account's second factors", { params }, { sessionOnly: true }),
    async (request) => {
      const ctx = contextOf(request);
      return readStatus(ctx, await getRow(ctx, users, request.params.id));
    },
  );
  api.post(
    `${path}/reset`,
    forAdmins(TAG, 'Remove the lost second factors of a lower rank', { params, body }, { sessionOnly: true }),
    async (request) => {
      const ctx = await withPassword(request);
      const user = await getRow(ctx, users, request.params.id);
      if (!outranks(ctx.actor.role, user.role)) throw forbidden();
      if (!(await resetSecondFactor(ctx, user))) throw conflict('no_second_factor');
      return readStatus(ctx, user);
    },
  );
}
