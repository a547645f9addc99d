import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { grantedFieldNames } from '@platform/domain/ability';
import { forbidden, notFound } from '@platform/domain/errors';
import type { MailState } from '@platform/domain/logs';
import { findResource } from '@platform/domain/registry';
import { isGranted } from '@platform/domain/roles';
import type { Context } from '../context';
import { getRow } from '../crud/get-rows';
import { contextOf, forAccounts, ID_PARAMS, idParam, type Api } from '../http/api';
import { dismissMail, listUndelivered, retryMail } from './undelivered';

function officeContextOf(request: FastifyRequest): Context {
  const ctx = contextOf(request);
  if (!isGranted(ctx.actor.role)) throw forbidden();
  return ctx;
}

/** The newest mail to each recipient. A failure that a later mail has made good is left out. */
async function readMailAbout(ctx: Context, name: string, id: number): Promise<MailState[]> {
  const resource = findResource(name);
  if (!resource) throw notFound();
  await getRow(ctx, resource, id);
  if (grantedFieldNames(ctx.actor.ability, 'read', resource)) return [];
  const rows = await ctx.db
    .selectFrom('outbox')
    .select(['recipient', 'status', 'lastError', 'dismissed'])
    .where('resource', '=', name)
    .where('recordId', '=', id)
    .orderBy('id')
    .execute();
  return [...new Map(rows.map((row) => [row.recipient, row])).values()]
    .filter((row) => !row.dismissed || row === rows.at(-1))
    .map(({ recipient, status, lastError }) => ({ recipient, status, lastError }));
}

const TAG = 'mail';

export function mountMailStatus(api: Api): void {
  api.get(
    '/api/mail/about/:resource/:id',
    forAccounts(TAG, 'Whether the mail about a record is queued, sent or failed', {
      params: ID_PARAMS.extend({ resource: z.string() }),
    }),
    (request) => readMailAbout(officeContextOf(request), request.params.resource, request.params.id),
  );
  api.get(
    '/api/mail/undelivered',
    forAccounts(TAG, 'List the mail that could not be sent', {
      querystring: z.strictObject({ page: idParam.default(1) }),
    }),
    (request) => listUndelivered(officeContextOf(request), request.query.page),
  );
  api.post(
    '/api/mail/undelivered/:id/retry',
    forAccounts(TAG, 'Try to send it now', { params: ID_PARAMS }),
    (request) => retryMail(officeContextOf(request), request.params.id),
  );
  api.post(
    '/api/mail/undelivered/:id/dismiss',
    forAccounts(TAG, 'Give up on it, and take it off the tasks', { params: ID_PARAMS }),
    (request) => dismissMail(officeContextOf(request), request.params.id),
  );
}
