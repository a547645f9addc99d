import { describeCertificate } from '@modules/certificate/server';
import { invoices } from '@modules/invoices';
import { draftInvoiceWarnings, invoiceIssued } from '@modules/invoices/server';
import { purchases } from '@modules/purchases';
import { on } from '@platform/server/events';
import { readUpload } from '@platform/server/files/routes';
import { contextOf, forAccounts, ID_PARAMS, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { facturaeWarnings, requireFacturae } from './check-invoice';
import { facturaeFile } from './facturae-file';
import { receiveFacturae } from './read-facturae';

function routes(api: Api): void {
  api.post(
    '/api/purchases/facturae',
    forAccounts(purchases.name, 'Draft purchases from a received Facturae file', {}, { upload: true }),
    async (request) => receiveFacturae(contextOf(request), await readUpload(request)),
  );
  api.get(
    '/api/invoices/:id/facturae',
    forAccounts(invoices.name, 'Download it as Facturae 3.2.2', { params: ID_PARAMS }),
    async (request, reply) =>
      sendAttachment(reply, await facturaeFile(contextOf(request), request.params.id)),
  );
  api.get(
    '/api/facturae/signing',
    forAccounts(invoices.name, 'Tell whether Facturae files are signed'),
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
