import type { Reader } from '@platform/domain/format-value';
import { formatAmount, formatMoney, formatNumber, formatPercent } from '@platform/domain/numbers';
import { fieldLabel } from '@platform/domain/texts';
import { isVatOnly } from './bad-debt';
import { lineAmount, type PricedLine } from './totals';

export interface LineColumn {
  name: string;
  title: string;
  text: (line: PricedLine) => string;
}

/** The figures beside each line's description, the same on screen and on paper. */
export function lineColumns(
  { t, locale }: Reader,
  invoice: Parameters<typeof isVatOnly>[0] & { lines: PricedLine[] },
): LineColumn[] {
  const column = (name: string, text: LineColumn['text']): LineColumn => ({
    name,
    title: fieldLabel(t, 'invoices', name),
    text,
  });
  const vat = column('vatCents', (line) => (line.exemption ? '–' : formatPercent(line.vatRate, locale)));
  if (isVatOnly(invoice)) {
    const text: LineColumn['text'] = (line) => formatMoney(Math.abs(lineAmount(line)), locale);
    return [{ name: 'base', title: t('invoices.vatOnly.base'), text }, vat];
  }
  const discount = column('discountRate', ({ discountRate }) =>
    discountRate ? formatPercent(discountRate, locale) : '',
  );
  return [
    column('quantity', (line) => formatNumber(line.quantity, locale)),
    column('unitPriceCents', (line) => formatAmount(line.unitPriceCents, locale)),
    ...(invoice.lines.some((line) => line.discountRate) ? [discount] : []),
    vat,
    column('amountCents', (line) => formatMoney(lineAmount(line), locale)),
  ];
}
