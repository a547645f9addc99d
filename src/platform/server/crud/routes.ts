import { z } from 'zod';
import type { Fields } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';
import { inputSchema } from '@platform/domain/validation/schemas';
import { FILE_PARAMS, PREVIEW_QUERY, readLinkedFile } from '../files/files';
import { contextOf, ID_PARAMS, parsedByHandler, type Api } from '../http/api';
import { sendAttachment } from '../http/send-attachment';
import { FIELDS_PARAMETER } from './chosen-fields';
import { LIST_PARAMETERS, type QueryString } from './list-query';
import { create, download, remove, runAction, update } from './operations';
import { readHistory } from './read-history';
import {
  listChosenFields,
  listRecords,
  presentOne,
  readRecord,
  readWarnings,
  totalRecords,
} from './read-records';
import { IDEMPOTENCY_HEADER, writeOnce } from './write-once';

const config = { access: 'account' } as const;
const FILTERS = parsedByHandler(LIST_PARAMETERS);
const PAGE_PARAMETERS = parsedByHandler(LIST_PARAMETERS.extend(FIELDS_PARAMETER.shape));
const LINKED_FILE_PARAMS = z.object({ ...ID_PARAMS.shape, ...FILE_PARAMS.shape });
const headers = parsedByHandler(IDEMPOTENCY_HEADER);

/** Made only when the OpenAPI document is asked for: together, these schemas take 7 MB. */
const documentedBody = (fields: Fields): z.ZodType => parsedByHandler(z.lazy(() => inputSchema(fields)));

function mountReads(api: Api, resource: Resource): void {
  const base = `/api/${resource.name}`;
  const tags = [resource.name];
  const listing = (summary: string, querystring: z.ZodType, returns?: [Resource]) => ({
    config: { ...config, returns },
    schema: { tags, summary, querystring },
  });
  const reading = (summary: string, returns?: Resource) => ({
    config: { ...config, returns },
    schema: { tags, summary, params: ID_PARAMS },
  });

  api.get(base, listing('List records', PAGE_PARAMETERS, [resource]), async (request, reply) => {
    const query = request.query as QueryString;
    const list = '_fields' in query ? listChosenFields : listRecords;
    const { records, total } = await list(contextOf(request), resource, query);
    return reply.header('x-total-count', total).send(records);
  });
  api.get(`${base}/totals`, listing('Count and add up the filtered records', FILTERS), (request) =>
    totalRecords(contextOf(request), resource, request.query as QueryString),
  );
  api.get(`${base}/:id`, reading('Read a record', resource), (request) =>
    readRecord(contextOf(request), resource, request.params.id),
  );
  api.get(`${base}/:id/history`, reading('Read its history'), (request) =>
    readHistory(contextOf(request), resource, request.params.id),
  );
  api.get(`${base}/:id/warnings`, reading('Read its warnings'), (request) =>
    readWarnings(contextOf(request), resource, request.params.id),
  );
  api.get(
    `${base}/:id/files/:fileId`,
    {
      config,
      schema: {
        tags,
        summary: 'Read one of its files',
        params: LINKED_FILE_PARAMS,
        querystring: PREVIEW_QUERY,
      },
    },
    async (request, reply) => {
      const ctx = contextOf(request);
      const record = await readRecord(ctx, resource, request.params.id);
      return sendAttachment(
        reply,
        await readLinkedFile(ctx, resource.fields, record, request.params.fileId, request.query.width),
      );
    },
  );
  for (const verb of Object.keys(resource.downloads ?? {})) {
    api.get(`${base}/:id/${verb}`, reading(`Download: ${verb}`), async (request, reply) =>
      sendAttachment(reply, await download(contextOf(request), resource, request.params.id, verb)),
    );
  }
}

function mountWrites(api: Api, resource: Resource): void {
  const base = `/api/${resource.name}`;
  const tags = [resource.name];
  const body = documentedBody(resource.fields);
  const returningRecord = { ...config, returns: resource };

  api.post(
    base,
    {
      config: { ...returningRecord, creates: true },
      schema: { tags, summary: 'Create a record', headers, body },
    },
    async (request, reply) => {
      const row = await writeOnce(request, resource, (ctx) => create(ctx, resource, request.body));
      return reply.code(201).send(await presentOne(contextOf(request), resource, row));
    },
  );
  api.patch(
    `${base}/:id`,
    { config: returningRecord, schema: { tags, summary: 'Change a record', params: ID_PARAMS, body } },
    async (request) => {
      const ctx = contextOf(request);
      return presentOne(ctx, resource, await update(ctx, resource, request.params.id, request.body));
    },
  );
  api.delete(
    `${base}/:id`,
    { config, schema: { tags, summary: 'Delete a record', params: ID_PARAMS } },
    async (request) => {
      await remove(contextOf(request), resource, request.params.id);
      return { id: request.params.id };
    },
  );
  for (const [verb, { input = {} }] of Object.entries(resource.actions ?? {})) {
    const schema = {
      tags,
      summary: `Action: ${verb}`,
      params: ID_PARAMS,
      headers,
      body: documentedBody(input),
    };
    api.post(`${base}/:id/${verb}`, { config: returningRecord, schema }, async (request) => {
      const row = await writeOnce(request, resource, (ctx) =>
        runAction(ctx, resource, request.params.id, verb, request.body),
      );
      return presentOne(contextOf(request), resource, row);
    });
  }
}

export function mountResource(api: Api, resource: Resource): void {
  mountReads(api, resource);
  mountWrites(api, resource);
}
