import { ownDataRequested } from '@modules/accounts/server';
import { userAnonymised } from '@modules/users/server';
import { inputSchema } from '@platform/domain/validation/schemas';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, ID_PARAMS, parsedByHandler, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { COMMENT_FIELDS } from '../domain/comment';
import { addComment, loadOwnComments, readComments } from './comments';

const TAG = 'comments';

function routes(api: Api): void {
  const url = '/api/bookings/:id/comments';
  api.get(url, forAccounts(TAG, "A booking's comments, oldest first", { params: ID_PARAMS }), (request) =>
    readComments(contextOf(request), request.params.id),
  );
  api.post(
    url,
    forAccounts(TAG, 'Comment on a booking', {
      params: ID_PARAMS,
      body: parsedByHandler(inputSchema(COMMENT_FIELDS)),
    }),
    async (request, reply) =>
      reply.code(201).send(await addComment(contextOf(request), request.params.id, request.body)),
  );
}

export default {
  routes,
  listeners: [
    on(ownDataRequested, async (ctx) => ({
      name: TAG,
      content: await loadOwnComments(ctx),
    })),
    on(userAnonymised, ({ db }, { id }) => db.deleteFrom('comments').where('authorId', '=', id).execute()),
  ],
} satisfies ServerModule;
