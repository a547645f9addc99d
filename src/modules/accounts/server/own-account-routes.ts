import { closeOtherSessions } from '@platform/server/auth/sessions';
import { bearerToken, contextOf, ID_PARAMS, type Api } from '@platform/server/http/api';
import { contentDisposition } from '@platform/server/http/send-attachment';
import { ownData } from './own-data';
import { endSession, listSessions } from './sessions';

const config = { access: 'account', sessionOnly: true } as const;
const tags = ['profile'];

export function ownAccountRoutes(api: Api): void {
  api.get(
    '/api/profile/sessions',
    { config, schema: { tags, summary: 'List your open sessions' } },
    (request) => listSessions(contextOf(request), bearerToken(request) ?? ''),
  );
  api.delete(
    '/api/profile/sessions',
    { config, schema: { tags, summary: 'End all your sessions but this one' } },
    async (request) => {
      const ctx = contextOf(request);
      return { ended: await closeOtherSessions(ctx, ctx.actor.id, bearerToken(request) ?? '') };
    },
  );
  api.delete(
    '/api/profile/sessions/:id',
    { config, schema: { tags, summary: 'End one of your sessions', params: ID_PARAMS } },
    (request) => endSession(contextOf(request), request.params.id),
  );
  api.get(
    '/api/profile/data',
    { config, schema: { tags, summary: 'Download your own data and files as a zip' } },
    async (request, reply) => {
      const { name, zip } = await ownData(contextOf(request));
      return reply.type('application/zip').header('content-disposition', contentDisposition(name)).send(zip);
    },
  );
}
