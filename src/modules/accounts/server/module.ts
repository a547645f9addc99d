import { z } from 'zod';
import { offerPasskeyLogin } from '@modules/second-factors/server';
import { users } from '@modules/users';
import { loadLinkState } from '@modules/users/server';
import { notFound } from '@platform/domain/errors';
import { inputSchema } from '@platform/domain/validation/schemas';
import { closeSession } from '@platform/server/auth/sessions';
import { FILE_PARAMS, PREVIEW_QUERY, readLinkedFile } from '@platform/server/files/files';
import {
  bearerToken,
  contextOf,
  guestContextOf,
  ID_PARAMS,
  parsedByHandler,
  type Api,
} from '@platform/server/http/api';
import { logSecurityEvent } from '@platform/server/http/security-log';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { loadSettings } from '@platform/server/settings/settings';
import { terms } from '../settings';
import { describeInstallation } from './installation';
import { checkCredentials, CREDENTIALS, logIn, LOGIN } from './log-in';
import { ownAccountRoutes } from './own-account-routes';
import { CHANGE_PASSWORD, changePassword, PROFILE_INPUT, readProfile, updateProfile } from './profile';
import { FORGOT, mailRecoveryCode, RESET, resetPassword } from './recover-password';
import { SIGN_UP, signUp } from './sign-up';

const tags = ['account'];
const LINK_QUERY = z.object({ token: z.string() });

function guestRoutes(api: Api): void {
  const config = { access: 'public' } as const;

  api.get(
    '/api/installation',
    { config, schema: { tags, summary: 'What the login page shows' } },
    (request) => describeInstallation(guestContextOf(request)),
  );
  api.get(
    '/api/terms',
    { config, schema: { tags, summary: 'The terms of registering, in Markdown' } },
    async (request) => {
      const { text } = await loadSettings(guestContextOf(request), terms);
      return { text };
    },
  );
  api.post(
    '/auth/sessions/login',
    { config, schema: { tags, summary: 'Log in', body: LOGIN } },
    async (request) => {
      const client = { ip: request.ip, userAgent: request.headers['user-agent'] };
      const { userId, accessToken } = await logIn(guestContextOf(request), request.body, client);
      logSecurityEvent(request, 'logged in', { userId });
      return { accessToken };
    },
  );
  api.post(
    '/auth/sessions/passkey-options',
    { config, schema: { tags, summary: 'What a passkey must sign to log in', body: CREDENTIALS } },
    async (request) => {
      const ctx = guestContextOf(request);
      return offerPasskeyLogin(ctx, (await checkCredentials(ctx, request.body, request.ip)).id);
    },
  );
  api.post(
    '/auth/sessions/logout',
    { config, schema: { tags, summary: 'End the session of the token sent' } },
    async (request) => {
      await closeSession(guestContextOf(request), bearerToken(request) ?? '');
      return {};
    },
  );
  api.post(
    '/auth/sessions/sign_up',
    { config: { ...config, creates: true }, schema: { tags, summary: 'Register', body: SIGN_UP } },
    async (request, reply) => {
      const { id, name, email, role, status } = await signUp(
        guestContextOf(request),
        request.body,
        request.ip,
      );
      return reply.code(201).send({ id, name, email, role, status });
    },
  );
  api.post(
    '/api/password/forgot',
    { config, schema: { tags, summary: 'Mail a recovery code', body: FORGOT } },
    async (request) => {
      await mailRecoveryCode(guestContextOf(request), request.body.email, request.ip);
      return {};
    },
  );
  api.get(
    '/api/password/link',
    { config, schema: { tags, summary: 'Whether a mailed link still works', querystring: LINK_QUERY } },
    (request) => loadLinkState(guestContextOf(request), request.query.token),
  );
  api.post(
    '/api/password/reset',
    { config, schema: { tags, summary: 'Set a password with a code or a link', body: RESET } },
    async (request) => {
      const { email } = await resetPassword(guestContextOf(request), request.body, request.ip);
      return { email };
    },
  );
}

function profileRoutes(api: Api): void {
  const config = { access: 'account' } as const;
  const whileSecuring = { ...config, beforeSecondFactor: true };

  api.get(
    '/api/profile',
    { config: whileSecuring, schema: { tags, summary: 'Read the own account' } },
    (request) => readProfile(contextOf(request)),
  );
  api.put(
    '/api/profile/:id',
    {
      config,
      schema: {
        tags,
        summary: 'Change the own account. A new `email` or `iban` also needs `currentPassword`',
        params: ID_PARAMS,
        body: parsedByHandler(inputSchema(PROFILE_INPUT)),
      },
    },
    (request) => {
      const ctx = contextOf(request);
      if (request.params.id !== ctx.actor.id) throw notFound();
      return updateProfile(ctx, request.body);
    },
  );
  api.patch(
    '/api/profile/change_password',
    {
      config: { ...whileSecuring, sessionOnly: true },
      schema: { tags, summary: 'Change the own password', body: CHANGE_PASSWORD },
    },
    async (request) => ({
      accessToken: await changePassword(contextOf(request), request.body, request.headers['user-agent']),
    }),
  );
  api.get(
    '/api/profile/files/:fileId',
    {
      config,
      schema: {
        tags,
        summary: 'Read the own picture or curriculum',
        params: FILE_PARAMS,
        querystring: PREVIEW_QUERY,
      },
    },
    async (request, reply) => {
      const ctx = contextOf(request);
      return sendAttachment(
        reply,
        await readLinkedFile(
          ctx,
          users.fields,
          await readProfile(ctx),
          request.params.fileId,
          request.query.width,
        ),
      );
    },
  );
}

export default {
  routes(api) {
    guestRoutes(api);
    profileRoutes(api);
    ownAccountRoutes(api);
  },
} satisfies ServerModule;
