import { describeCertificate } from '@modules/certificate/server';
import { invoices } from '@modules/invoices';
import { draftInvoiceWarnings, invoiceIssued } from '@modules/invoices/server';
import { purchases } from '@modules/purchases';
import { on } from '@platform/server/events';
import { readUpload } from '@platform/server/files/routes';
import { contextOf, ID_PARAMS, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { facturaeWarnings, requireFacturae } from './check-invoice';
import { facturaeFile } from './facturae-file';
import { receiveFacturae } from './read-facturae';

function routes(api: Api): void {
  const config = { access: 'account' } as const;
  const tags = [invoices.name];
  api.post(
    '/api/purchases/facturae',
    {
      config: { ...config, upload: true },
      schema: { tags: [purchases.name], summary: 'Draft purchases from a received Facturae file' },
    },
    async (request) => receiveFacturae(contextOf(request), await readUpload(request)),
  );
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
      return { signed: certificate?.status === 'valid' || certificate?.status === 'expiring' };
    },
  );
}

export default {
  routes,
  listeners: [on(draftInvoiceWarnings, facturaeWarnings), on(invoiceIssued, requireFacturae)],
} satisfies ServerModule;
