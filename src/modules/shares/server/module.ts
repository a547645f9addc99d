import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { ownRowsAs } from '@modules/accounts/server';
import { userAnonymised } from '@modules/users/server';
import type { AnyValues } from '@platform/domain/fields';
import { on } from '@platform/server/events';
import { sendZip } from '@platform/server/files/zip';
import { contextOf, forAccounts, ID_PARAMS, type Api } from '@platform/server/http/api';
import { mountPublic, forLinkHolders, publicContextOf } from '@platform/server/http/public-page';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { sendSharedPage } from './send-shared-page';
import { createShare, listShares, openShare, SHARE_INPUT, withdrawShare } from './shares';

const TAG = 'shares';

async function visit(request: FastifyRequest, token: string): ReturnType<typeof openShare> {
  const opened = await openShare(await publicContextOf(request), token);
  const { db, now } = opened.ctx;
  await db
    .updateTable('shares')
    .set({ opens: sql`opens + 1`, lastOpenedAt: now.toISOString() })
    .where('id', '=', opened.share.id)
    .execute();
  return opened;
}

function publicRoutes(api: Api): void {
  api.get('/public/:token', forLinkHolders('The page of a share link'), async (request, reply) =>
    sendSharedPage(reply, await visit(request, request.params.token), request.params.token),
  );
  api.get('/public/:token/file', forLinkHolders('Its file'), async (request, reply) => {
    const { ctx, target, share } = await visit(request, request.params.token);
    const file = await target.file(ctx, share.recordId);
    return 'zip' in file ? sendZip(reply, file) : sendAttachment(reply, file);
  });
}

function routes(api: Api): void {
  api.post(
    '/api/shares',
    forAccounts(TAG, 'Make a link for an outsider', { body: SHARE_INPUT }),
    async (request, reply) => reply.code(201).send(await createShare(contextOf(request), request.body)),
  );
  api.get('/api/shares', forAccounts(TAG, "List a record's links, by its kind and id"), (request) =>
    listShares(contextOf(request), request.query as AnyValues),
  );
  api.delete('/api/shares/:id', forAccounts(TAG, 'Withdraw a link', { params: ID_PARAMS }), (request) =>
    withdrawShare(contextOf(request), request.params.id),
  );
  mountPublic(api, publicRoutes);
}

export default {
  routes,
  listeners: [
    on(userAnonymised, ({ db }, { id }) => db.deleteFrom('shares').where('createdById', '=', id).execute()),
    ownRowsAs('links', {
      table: 'shares',
      by: 'createdById',
      columns: ['kind', 'recordId', 'createdAt', 'expiresAt', 'opens'],
    }),
  ],
} satisfies ServerModule;
