import { shareable } from '@modules/shares/server';
import { formatValue } from '@platform/domain/format-value';
import { formatMoney } from '@platform/domain/numbers';
import { getRow } from '@platform/server/crud/get-rows';
import { download } from '@platform/server/crud/operations';
import { html } from '@platform/server/html';
import { readerOf } from '@platform/server/settings/settings';
import { ISSUED } from '../domain/balance';
import { invoices } from '../resource';
import { originalOf } from './invoice';
import { describeBalance } from './send-invoice';

export const sharedInvoice = shareable({
  kind: 'invoice',
  key: 'invoiceId',
  resource: invoices,
  when: { status: ISSUED, issuedElsewhere: false },
  file: (ctx, id) => download(ctx, invoices, id, 'pdf'),
  async page(ctx, id) {
    const reader = await readerOf(ctx);
    const { t } = reader;
    const invoice = await getRow(ctx, invoices, id);
    const { code, concept, totalCents, issuer } = invoice;
    const debt = (await originalOf(ctx, invoice)) ?? invoice;
    const howToPay =
      debt.outstandingCents > 0 &&
      issuer?.iban &&
      [
        t('invoices.pdf.payByTransfer'),
        formatValue(reader, invoices.name, 'iban', { kind: 'iban' }, { ...issuer }),
        t('invoices.pdf.quoteCode', { code: debt.code }),
      ].join('\n');
    return {
      title: `${invoice.correctsId ? t('invoices.corrective') : t('invoices.one')} ${code}`,
      body: html`<section>
        <p>${concept} · ${formatMoney(totalCents, ctx.locale)}</p>
        ${(await describeBalance(ctx, debt)).map((line) => html`<p><b>${line}</b></p>`)}${howToPay ? html`<p>${howToPay}</p>` : ''}
      </section>`,
    };
  },
});
