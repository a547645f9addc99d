import { clipping } from '@domain/resources/promotion/clipping';
import { LIST_PARAMETERS, type QueryString } from '@server/crud/list-query';
import type { Feature } from '@server/feature';
import { checkedLater, contextOf } from '@server/http/api';
import { sendAttachment } from '@server/http/send-attachment';
import { dossierPdf } from './dossier-pdf';

export default {
  routes(api) {
    api.get(
      '/api/clipping/dossier',
      {
        config: { access: 'account' },
        schema: {
          tags: [clipping.name],
          summary: 'The filtered clippings as a press dossier in PDF',
          querystring: checkedLater(LIST_PARAMETERS),
        },
      },
      async (request, reply) =>
        sendAttachment(reply, await dossierPdf(contextOf(request), request.query as QueryString)),
    );
  },
} satisfies Feature;
