import { bookings } from '@modules/bookings';
import { invalid, refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import { MAX_CENTS } from '@platform/domain/limits';
import type { Cents } from '@platform/domain/numbers';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings, today } from '@platform/server/settings/settings';
import { isBadDebtCause } from '../domain/bad-debt';
import { correctiveTotals, type Standing } from '../domain/correction';
import { ordinarySeries } from '../domain/series';
import { invoiceTotals, lineAmount, type Totals } from '../domain/totals';
import { VAT_RATES } from '../domain/vat';
import { billing } from '../settings';
import { checkBilledDates } from './billed-dates';
import { originalOf, type Invoice, type InvoiceLine, type InvoiceValues } from './invoice';
import { standingOf } from './standing';

const isTooLarge = (cents: Cents): boolean => Math.abs(cents) > MAX_CENTS;

/** The lines with their amounts, and the totals that follow from them. A corrective gives what is `standing`. */
export function priceLines(
  typed: InvoiceLine[],
  retentionRate: number,
  standing?: Standing,
  cause?: InvoiceValues['correctionCause'],
): Totals & Pick<InvoiceValues, 'lines' | 'lineCount'> {
  const lines = typed.map((line) => ({
    ...line,
    vatRate: line.exemption ? 0 : line.vatRate,
    amountCents: lineAmount(line),
  }));
  const oversized = lines.findIndex((line) => isTooLarge(line.amountCents));
  if (oversized >= 0) throw invalid({ [`lines.${oversized}.unitPriceCents`]: 'invoice_amount_too_large' });
  const totals = standing
    ? correctiveTotals(lines, retentionRate, standing, cause)
    : invoiceTotals(lines, retentionRate);
  if ([totals.taxBaseCents, totals.taxBaseCents + totals.vatCents].some(isTooLarge))
    throw invalid({ lines: 'invoice_amount_too_large' });
  // Amounts add up to the base, which a bad debt leaves as it is.
  const stored = isBadDebtCause(cause) ? lines.map((line) => ({ ...line, amountCents: 0 })) : lines;
  return { lines: stored, lineCount: lines.length, ...totals };
}

/** A booking brings its project; a project that is not the booking's is refused. */
export async function projectOf(
  ctx: BaseContext,
  { projectId, bookingId }: Pick<InvoiceValues, 'projectId' | 'bookingId'>,
): Promise<number | null> {
  if (!bookingId) return projectId;
  const booking = await getRowUnchecked(ctx, bookings, bookingId);
  if (projectId && projectId !== booking.projectId)
    throw invalid({ bookingId: 'booking_of_another_project' });
  return booking.projectId;
}

/** A corrective may use a rate that its original had, even if it is no longer in force. */
function lineErrors(lines: InvoiceLine[], original?: Invoice): FieldErrors {
  const rates = [...VAT_RATES, ...(original?.lines ?? []).map((line) => line.vatRate)];
  const errors: FieldErrors = {};
  for (const [index, { quantity, vatRate, exemption }] of lines.entries()) {
    if (quantity === 0) errors[`lines.${index}.quantity`] = 'cannot_be_zero';
    if (!exemption && !rates.includes(vatRate)) errors[`lines.${index}.vatRate`] = 'unknown_vat_rate';
  }
  return errors;
}

const KEPT_FROM_ORIGINAL = ['producerId', 'retentionRate'] as const;

async function headerErrors(ctx: BaseContext, next: InvoiceValues, original?: Invoice): Promise<FieldErrors> {
  if (original) {
    const changed = KEPT_FROM_ORIGINAL.filter((name) => next[name] !== original[name]);
    return Object.fromEntries(changed.map((name) => [name, 'must_match_original']));
  }
  const isKnown = !next.series || ordinarySeries(await loadSettings(ctx, billing)).includes(next.series);
  return isKnown ? {} : { series: 'unknown_series' };
}

/** Checks a draft and works out what the server adds to it. */
export async function prepareInvoice(
  ctx: BaseContext,
  next: InvoiceValues,
  previous?: Invoice,
): Promise<Partial<InvoiceValues>> {
  const original = await originalOf(ctx, next);
  refuseIfAny({ ...(await headerErrors(ctx, next, original)), ...lineErrors(next.lines, original) });
  const standing = original && (await standingOf(ctx, original));
  const priced = priceLines(next.lines, next.retentionRate, standing, next.correctionCause);
  if (!original && (priced.taxBaseCents < 0 || priced.totalCents < 0))
    throw invalid({ lines: 'negative_invoice' });
  return {
    ...priced,
    series: original ? null : next.series,
    projectId: await checkBilledDates(ctx, { ...next, ...priced, projectId: await projectOf(ctx, next) }),
    listedOn: next.date ?? (previous && !previous.date ? previous.listedOn : await today(ctx)),
  };
}
