import { users } from '@modules/users';
import { notFound } from '@platform/domain/errors';
import { inputSchema } from '@platform/domain/validation/schemas';
import { closeOtherSessions } from '@platform/server/auth/sessions';
import { FILE_PARAMS, PREVIEW_QUERY, readLinkedFile } from '@platform/server/files/files';
import { sendZip } from '@platform/server/files/zip';
import {
  bearerToken,
  contextOf,
  forAccounts,
  forSessions,
  ID_PARAMS,
  parsedByHandler,
  type Api,
} from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import { ownData } from './own-data';
import { CHANGE_PASSWORD, changePassword, PROFILE_INPUT, readProfile, updateProfile } from './profile';
import { endSession, listSessions } from './sessions';

const TAG = 'account';

export function profileRoutes(api: Api): void {
  api.get(
    '/api/profile',
    forAccounts(TAG, 'Read the own account', {}, { beforeSecondFactor: true }),
    (request) => readProfile(contextOf(request)),
  );
  api.put(
    '/api/profile/:id',
    forAccounts(TAG, 'Change the own account. A new `email` or `iban` also needs `currentPassword`', {
      params: ID_PARAMS,
      body: parsedByHandler(inputSchema(PROFILE_INPUT)),
    }),
    (request) => {
      const ctx = contextOf(request);
      if (request.params.id !== ctx.actor.id) throw notFound();
      return updateProfile(ctx, request.body);
    },
  );
  api.patch(
    '/api/profile/change_password',
    forAccounts(
      TAG,
      'Change the own password',
      { body: CHANGE_PASSWORD },
      { beforeSecondFactor: true, sessionOnly: true },
    ),
    async (request) => ({
      accessToken: await changePassword(contextOf(request), request.body, request.headers['user-agent']),
    }),
  );
  api.get(
    '/api/profile/files/:fileId',
    forAccounts(TAG, 'Read the own picture or curriculum', {
      params: FILE_PARAMS,
      querystring: PREVIEW_QUERY,
    }),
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
  api.get('/api/profile/sessions', forSessions(TAG, 'List your open sessions'), (request) =>
    listSessions(contextOf(request), bearerToken(request) ?? ''),
  );
  api.delete(
    '/api/profile/sessions',
    forSessions(TAG, 'End all your sessions but this one'),
    async (request) => {
      const ctx = contextOf(request);
      return { ended: await closeOtherSessions(ctx, ctx.actor.id, bearerToken(request) ?? '') };
    },
  );
  api.delete(
    '/api/profile/sessions/:id',
    forSessions(TAG, 'End one of your sessions', { params: ID_PARAMS }),
    (request) => endSession(contextOf(request), request.params.id),
  );
  api.get(
    '/api/profile/data',
    forSessions(TAG, 'Download your own data and files as a zip'),
    async (request, reply) => sendZip(reply, await ownData(contextOf(request))),
  );
}
