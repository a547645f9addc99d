import type { Content } from 'pdfmake/interfaces';
import { invoices } from '@modules/invoices';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { translator } from '@platform/server/texts';
import type { Environment } from '../domain/settings';
import { invoiceValues } from './record-xml';

const HOSTS: Record<Environment, string> = {
  production: 'https://www2.agenciatributaria.gob.es',
  test: 'https://prewww2.aeat.es',
};

const POINTS_PER_MM = 72 / 25.4;
/** Orden HAC/1177/2024, art. 21: 30 to 40 mm square, with error correction M. */
const SIDE = 32 * POINTS_PER_MM;
const CLEAR_SPACE = 3 * POINTS_PER_MM;

/** Where anyone can check the invoice with the tax agency. It follows from the record, so no setting can hide it. */
export async function loadQrUrl(ctx: BaseContext, invoiceId: number): Promise<string | undefined> {
  const recorded = await ctx.db
    .selectFrom('verifactu_records as record')
    .innerJoin('verifactu_chains as chain', 'chain.id', 'record.chainId')
    .select('chain.environment')
    .where('record.invoiceId', '=', invoiceId)
    .executeTakeFirst();
  if (!recorded) return undefined;
  const values = invoiceValues(await getRowUnchecked(ctx, invoices, invoiceId));
  const query = new URLSearchParams({
    nif: values.IDEmisorFactura,
    numserie: values.NumSerieFactura,
    fecha: values.FechaExpedicionFactura,
    importe: values.ImporteTotal,
  });
  return `${HOSTS[recorded.environment]}/wlpl/TIKE-CONT/ValidarQR?${query.toString()}`;
}

/** For the top of the first page, or nothing for an invoice without a record. The legends are Spanish by law. */
export async function qrBlock(ctx: BaseContext, invoiceId: number): Promise<Content> {
  const url = await loadQrUrl(ctx, invoiceId);
  if (!url) return [];
  const { encode } = await import('uqr');
  const { data, size } = encode(url, { ecc: 'M', border: 0 });
  // One path, so that no seam shows between the modules.
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  const svg = `<svg viewBox="0 0 ${size} ${size}"><path d="${path}" fill="#000"/></svg>`;
  return {
    alignment: 'center',
    margin: [0, -20, 0, 10],
    stack: [
      'QR tributario:',
      { svg, width: SIDE, height: SIDE, margin: [0, CLEAR_SPACE, 0, CLEAR_SPACE] },
      { text: 'VERI*FACTU', bold: true },
      url.startsWith(HOSTS.test) ? translator(ctx.locale)('verifactu.testQr') : [],
    ],
  };
}
