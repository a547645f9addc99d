import { shareable } from '@modules/shares/server';
import { formatMoney } from '@platform/domain/numbers';
import { getRow } from '@platform/server/crud/get-rows';
import { download } from '@platform/server/crud/operations';
import { html } from '@platform/server/html';
import { translator } from '@platform/server/texts';
import { ISSUED } from '../domain/balance';
import { invoices } from '../resource';

export const sharedInvoice = shareable({
  kind: 'invoice',
  key: 'invoiceId',
  resource: invoices,
  when: { status: ISSUED, issuedElsewhere: false },
  file: (ctx, id) => download(ctx, invoices, id, 'pdf'),
  async page(ctx, id) {
    const { code, concept, totalCents } = await getRow(ctx, invoices, id);
    return {
      title: `${translator(ctx.locale)('invoices.one')} ${code}`,
      body: html`<p>${concept} · ${formatMoney(totalCents, ctx.locale)}</p>`,
    };
  },
});
