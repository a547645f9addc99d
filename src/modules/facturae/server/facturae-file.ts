import { loadCredentials } from '@modules/certificate/server';
import { invoices } from '@modules/invoices';
import { loadQrUrl } from '@modules/verifactu/server';
import { conflict } from '@platform/domain/errors';
import type { Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRow, getRowUnchecked } from '@platform/server/crud/get-rows';
import type { Attachment } from '@platform/server/files/files';
import { serialise, XML_DECLARATION, xmlDocument } from '@platform/server/xml';
import { loadCompletedParties } from './complete-parties';
import { facturaeElement, type IssuedInvoice } from './facturae-xml';

const UNSIGNED_NOTE = '<!-- Factura sin firmar. Debe firmarse antes de presentarla en FACe. -->\n';

function asIssued(invoice: Row<typeof invoices>): IssuedInvoice {
  if (invoice.status === 'draft') throw conflict('facturae_not_issued');
  return invoice as IssuedInvoice;
}

/** Signed if the organisation has a certificate in force. Otherwise its name and its first lines say that it is not. */
export async function facturaeFile(ctx: Context, id: number): Promise<Attachment> {
  const invoice = asIssued(await getRow(ctx, invoices, id));
  if (invoice.issuedElsewhere) throw conflict('facturae_issued_elsewhere');
  if (invoice.status === 'annulled') throw conflict('facturae_annulled');
  const root = facturaeElement({
    invoice: { ...invoice, ...(await loadCompletedParties(ctx, invoice, invoice.producerId)) },
    original: invoice.correctsId
      ? asIssued(await getRowUnchecked(ctx, invoices, invoice.correctsId))
      : undefined,
    verificationUrl: await loadQrUrl(ctx, id),
  });
  const file = (name: string, xml: string): Attachment => ({
    name,
    mediaType: 'application/xml',
    content: Buffer.from(xml),
  });

  const credentials = await loadCredentials(ctx);
  if (!credentials || credentials.expired)
    return file(`${invoice.code}-sin-firmar.xml`, XML_DECLARATION + UNSIGNED_NOTE + serialise(root));
  const { signFacturae } = await import('./sign-facturae');
  return file(`${invoice.code}.xsig`, await signFacturae(xmlDocument(root), credentials, ctx.now));
}
