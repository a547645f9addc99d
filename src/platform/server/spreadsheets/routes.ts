import { z } from 'zod';
import type { Resource } from '@platform/domain/resource';
import { EXPORT_FORMATS } from '@platform/domain/spreadsheets/import-report';
import { parseWith } from '@platform/domain/validation/parse';
import { LIST_PARAMETERS, type QueryString } from '../crud/list-query';
import { contextOf, forAccounts, parsedByHandler, type Api } from '../http/api';
import { contentDisposition, sendAttachment } from '../http/send-attachment';
import { exportList } from './export/export-list';
import { answerImport, IMPORT_QUERY } from './import/answer-import';
import { importTemplate } from './import/template';

const FORMAT = z.object({ format: z.enum(EXPORT_FORMATS).default('csv') });
const EXPORT_QUERY = parsedByHandler(LIST_PARAMETERS.omit({ _start: true, _end: true }).extend(FORMAT.shape));
const TEMPLATE_QUERY = z.object({ _fields: z.string().max(1_000).optional() }).catchall(z.string());

export function mountSpreadsheets(api: Api, resource: Resource): void {
  api.get(
    `/api/${resource.name}/export`,
    forAccounts(resource.name, 'Export the filtered records', { querystring: EXPORT_QUERY }),
    async (request, reply) => {
      const { format: asked, ...filters } = request.query as QueryString;
      const { format } = parseWith(FORMAT, { format: asked });
      const { name, mediaType, content } = await exportList(contextOf(request), resource, format, filters);
      return reply.type(mediaType).header('content-disposition', contentDisposition(name)).send(content);
    },
  );
  api.get(
    `/api/${resource.name}/import-template`,
    forAccounts(resource.name, 'An empty workbook with the columns that an import takes', {
      querystring: TEMPLATE_QUERY,
    }),
    async (request, reply) =>
      sendAttachment(reply, await importTemplate(contextOf(request), resource, request.query)),
  );
  api.post(
    `/api/${resource.name}/import`,
    forAccounts(
      resource.name,
      'Create or update records from the CSV, xlsx or vCard file in the multipart part `file`',
      { querystring: parsedByHandler(IMPORT_QUERY) },
      { upload: true },
    ),
    (request, reply) => answerImport(request, reply, resource),
  );
}
