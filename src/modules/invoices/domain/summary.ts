import type { Reader } from '@platform/domain/format-value';
import { formatMoney, formatPercent, type Cents } from '@platform/domain/numbers';
import { optionLabel } from '@platform/domain/texts';
import { isVatOnly } from './bad-debt';
import type { Totals } from './totals';
import type { VatGroup } from './vat';

export interface SummaryLine {
  label: string;
  cents: Cents;
  /** A sum of the lines above it. */
  isTotal?: boolean;
}

export const vatName = (
  { t, locale }: Pick<Reader, 't' | 'locale'>,
  { vatRate, exemption }: VatGroup,
): string =>
  exemption
    ? optionLabel(t, 'invoices', 'exemption', exemption)
    : t('invoices.summary.vat', { rate: formatPercent(vatRate, locale) });

function vatLabel({ t, locale }: Reader, group: VatGroup, alone: boolean): string {
  const tax = vatName({ t, locale }, group);
  return alone || group.baseCents === 0
    ? tax
    : t('invoices.summary.onBase', { tax, base: formatMoney(group.baseCents, locale) });
}

/**
 * The foot of an invoice, the same on screen and on paper. With a retention it has two totals:
 * the first is the amount that the tax agency knows, the second what the customer pays.
 */
export function summaryLines(reader: Reader, totals: Totals, retentionRate: number): SummaryLine[] {
  const { t, locale } = reader;
  const { vatBreakdown, taxBaseCents, vatCents, retentionCents, totalCents } = totals;
  const retention = t('invoices.summary.retention', { rate: formatPercent(retentionRate, locale) });
  return [
    { label: t('invoices.fields.taxBaseCents'), cents: taxBaseCents },
    ...vatBreakdown.map((group) => ({
      label: vatLabel(reader, group, vatBreakdown.length === 1),
      cents: group.vatCents,
    })),
    { label: t('invoices.summary.invoiceTotal'), cents: taxBaseCents + vatCents, isTotal: true },
    ...(retentionRate > 0 && (taxBaseCents !== 0 || retentionCents !== 0)
      ? [
          { label: retention, cents: 0 - retentionCents },
          { label: t('invoices.summary.payable'), cents: totalCents, isTotal: true },
        ]
      : []),
  ];
}

/** RD 1619/2012, art. 6.1.j and m: the provision behind each line that bears no VAT. */
export function legalMentions(
  { t }: Reader,
  invoice: Parameters<typeof isVatOnly>[0] & { vatBreakdown: VatGroup[] | null },
): string[] {
  if (isVatOnly(invoice))
    return [
      t('invoices.vatOnly.mention', { article: invoice.correctionCause === 'insolvency' ? '80.3' : '80.4' }),
    ];
  return (invoice.vatBreakdown ?? []).flatMap(({ exemption }) =>
    exemption ? t(`invoices.mentions.${exemption}`) : [],
  );
}

/** The totals that were stored with an invoice. */
export const storedTotals = (
  invoice: Omit<Totals, 'vatBreakdown'> & { vatBreakdown: VatGroup[] | null },
): Totals => ({
  ...invoice,
  vatBreakdown: invoice.vatBreakdown ?? [],
});
