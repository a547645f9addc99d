import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { quarterAtHand } from '@platform/domain/quarters';
import { sendZip } from '@platform/server/files/zip';
import { contextOf, forAccounts, yearParam, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { loadBooks, type Books } from './load-books';
import { quarterWorkbook } from './quarter-workbook';
import { quarterZip } from './quarter-zip';

const QUERY = z.strictObject({
  year: yearParam.optional(),
  quarter: z.coerce.number().int().min(1).max(4).optional(),
});

async function booksFor(request: FastifyRequest, asked: z.infer<typeof QUERY>): Promise<Books> {
  const ctx = contextOf(request);
  return loadBooks(ctx, { ...quarterAtHand(await today(ctx)), ...asked });
}

function routes(api: Api): void {
  const options = (summary: string) => forAccounts('quarter', summary, { querystring: QUERY });
  api.get(
    '/api/quarter',
    options("Add up a quarter for the organisation's adviser"),
    async (request) => (await booksFor(request, request.query)).summary,
  );
  api.get('/api/quarter/xlsx', options('Download its workbook'), async (request, reply) =>
    sendAttachment(reply, await quarterWorkbook(contextOf(request), await booksFor(request, request.query))),
  );
  api.get('/api/quarter/zip', options('Download its workbook and PDFs'), async (request, reply) =>
    sendZip(reply, await quarterZip(contextOf(request), await booksFor(request, request.query))),
  );
}

export default { routes } satisfies ServerModule;
