import { describeCertificate } from '@modules/certificate/server';
import { invoices } from '@modules/invoices';
import { draftInvoiceWarnings, invoiceIssued } from '@modules/invoices/server';
import { on } from '@platform/server/events';
import { contextOf, ID_PARAMS, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { facturaeWarnings, requireFacturae } from './check-invoice';
import { facturaeFile } from './facturae-file';

function routes(api: Api): void {
  const config = { access: 'account' } as const;
  const tags = [invoices.name];
  api.get(
    '/api/invoices/:id/facturae',
    { config, schema: { tags, summary: 'Download it as Facturae 3.2.2', params: ID_PARAMS } },
    async (request, reply) =>
      sendAttachment(reply, await facturaeFile(contextOf(request), request.params.id)),
  );
  api.get(
    '/api/facturae/signing',
    { config, schema: { tags, summary: 'Tell whether Facturae files are signed' } },
    async (request) => {
      const certificate = await describeCertificate(contextOf(request));
      return { signed: certificate !== null && certificate.status !== 'expired' };
    },
  );
}

export default {
  routes,
  listeners: [on(draftInvoiceWarnings, facturaeWarnings), on(invoiceIssued, requireFacturae)],
} satisfies ServerModule;
