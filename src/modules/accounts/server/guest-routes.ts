import { z } from 'zod';
import { offerPasskeyLogin } from '@modules/second-factors/server';
import { loadLinkState } from '@modules/users/server';
import { closeSession } from '@platform/server/auth/sessions';
import { bearerToken, forAnyone, guestContextOf, type Api } from '@platform/server/http/api';
import { logSecurityEvent } from '@platform/server/http/security-log';
import { loadSettings } from '@platform/server/settings/settings';
import { terms } from '../settings';
import { describeInstallation } from './installation';
import { checkCredentials, CREDENTIALS, logIn, LOGIN } from './log-in';
import { FORGOT, mailRecoveryCode, RESET, resetPassword } from './recover-password';
import { SIGN_UP, signUp } from './sign-up';

const TAG = 'account';
const LINK_QUERY = z.object({ token: z.string() });

export function guestRoutes(api: Api): void {
  api.get('/api/installation', forAnyone(TAG, 'What the login page shows'), (request) =>
    describeInstallation(guestContextOf(request)),
  );
  api.get('/api/terms', forAnyone(TAG, 'The terms of registering, in Markdown'), async (request) => {
    const { text } = await loadSettings(guestContextOf(request), terms);
    return { text };
  });
  api.post('/auth/sessions/login', forAnyone(TAG, 'Log in', { body: LOGIN }), async (request) => {
    const client = { ip: request.ip, userAgent: request.headers['user-agent'] };
    const { userId, accessToken } = await logIn(guestContextOf(request), request.body, client);
    logSecurityEvent(request, 'logged in', { userId });
    return { accessToken };
  });
  api.post(
    '/auth/sessions/passkey-options',
    forAnyone(TAG, 'What a passkey must sign to log in', { body: CREDENTIALS }),
    async (request) => {
      const ctx = guestContextOf(request);
      return offerPasskeyLogin(ctx, (await checkCredentials(ctx, request.body, request.ip)).id);
    },
  );
  api.post('/auth/sessions/logout', forAnyone(TAG, 'End the session of the token sent'), async (request) => {
    await closeSession(guestContextOf(request), bearerToken(request) ?? '');
    return {};
  });
  api.post(
    '/auth/sessions/sign_up',
    forAnyone(TAG, 'Register', { body: SIGN_UP }, { creates: true }),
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
    forAnyone(TAG, 'Mail a recovery code', { body: FORGOT }),
    async (request) => {
      await mailRecoveryCode(guestContextOf(request), request.body.email, request.ip);
      return {};
    },
  );
  api.get(
    '/api/password/link',
    forAnyone(TAG, 'Whether a mailed link still works', { querystring: LINK_QUERY }),
    (request) => loadLinkState(guestContextOf(request), request.query.token),
  );
  api.post(
    '/api/password/reset',
    forAnyone(TAG, 'Set a password with a code or a link', { body: RESET }),
    async (request) => {
      const { email } = await resetPassword(guestContextOf(request), request.body, request.ip);
      return { email };
    },
  );
}
