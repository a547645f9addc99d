import { z } from 'zod';
import { contextOf, forAccounts, yearParam, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { financesPdf } from './finances-pdf';
import { readFinances } from './read-finances';

const ofYear = (summary: string) =>
  forAccounts('ledger', summary, {
    querystring: z.strictObject({ year: yearParam.optional() }),
  });

function routes(api: Api): void {
  api.get('/api/finances', ofYear("The board's figures"), (request) =>
    readFinances(contextOf(request), request.query.year),
  );
  api.get('/api/finances/pdf', ofYear('The same, as a PDF'), async (request, reply) => {
    const ctx = contextOf(request);
    return sendAttachment(reply, await financesPdf(ctx, await readFinances(ctx, request.query.year)));
  });
}

export default { routes } satisfies ServerModule;
