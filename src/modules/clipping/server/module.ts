import { defineBehaviour } from '@platform/server/crud/behaviour';
import { LIST_PARAMETERS, type QueryString } from '@platform/server/crud/list-query';
import { contextOf, forAccounts, parsedByHandler } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { clipping } from '../resource';
import { clippingWarnings, dossierPdf, dossierWarnings } from './dossier-pdf';

export default {
  behaviours: [
    defineBehaviour(clipping, { warnings: (ctx, item) => Promise.resolve(clippingWarnings(ctx, item)) }),
  ],
  routes(api) {
    api.get(
      '/api/clipping/dossier/warnings',
      forAccounts(clipping.name, 'What that dossier could not print', {
        querystring: parsedByHandler(LIST_PARAMETERS),
      }),
      (request) => dossierWarnings(contextOf(request), request.query as QueryString),
    );
    api.get(
      '/api/clipping/dossier',
      forAccounts(clipping.name, 'The filtered clippings as a press dossier in PDF', {
        querystring: parsedByHandler(LIST_PARAMETERS),
      }),
      async (request, reply) =>
        sendAttachment(reply, await dossierPdf(contextOf(request), request.query as QueryString)),
    );
  },
} satisfies ServerModule;
