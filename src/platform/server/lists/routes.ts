import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { forbidden, notFound } from '@platform/domain/errors';
import { MAX_VIEW_NAME, type ListPreferences } from '@platform/domain/list-preferences';
import { findResource } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import { textSchema } from '@platform/domain/validation/schemas';
import type { Context } from '../context';
import { contextOf, forAccounts, idParam, type Api } from '../http/api';
import { deleteView, readPreferences, saveColumns, saveView } from './preferences';

const TAG = 'lists';
const params = z.object({ resource: z.string() });
const columns = z.array(z.string()).max(100);
const VIEW = z.strictObject({
  name: textSchema(MAX_VIEW_NAME).min(1),
  query: textSchema(2_000),
  columns: columns.default([]),
});

/** Every route returns the preferences as they stand after its change. */
async function answer(
  request: FastifyRequest<{ Params: { resource: string } }>,
  change?: (ctx: Context, resource: Resource) => Promise<void>,
): Promise<ListPreferences> {
  const ctx = contextOf(request);
  const resource = findResource(request.params.resource);
  if (!resource) throw notFound();
  if (!ctx.actor.ability.can('read', resource.name)) throw forbidden();
  await change?.(ctx, resource);
  return readPreferences(ctx, resource);
}

export function mountListPreferences(api: Api): void {
  const base = '/api/lists/:resource';
  api.get(base, forAccounts(TAG, "One's columns and saved views", { params }), (request) => answer(request));
  api.put(
    `${base}/columns`,
    forAccounts(TAG, 'Choose columns', { params, body: z.strictObject({ columns }) }),
    (request) => answer(request, (ctx, resource) => saveColumns(ctx, resource, request.body.columns)),
  );
  api.post(`${base}/views`, forAccounts(TAG, 'Save a view under a name', { params, body: VIEW }), (request) =>
    answer(request, (ctx, resource) => saveView(ctx, resource, request.body)),
  );
  api.delete(
    `${base}/views/:id`,
    forAccounts(TAG, 'Delete a saved view', { params: params.extend({ id: idParam }) }),
    (request) => answer(request, (ctx, resource) => deleteView(ctx, resource, request.params.id)),
  );
}
