import { conflict } from '@platform/domain/errors';
import { initialValues, type Values } from '@platform/domain/fields';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow, insertRow } from '@platform/server/crud/write-rows';
import { isBadDebtCause, isVatOnly } from '../domain/bad-debt';
import { balanceOf } from '../domain/balance';
import { addTotals, isCancelled } from '../domain/correction';
import { storedTotals } from '../domain/summary';
import { reverseLines } from '../domain/totals';
import type { VatGroup } from '../domain/vat';
import { invoices } from '../resource';
import type { Invoice, InvoiceLine, InvoiceValues } from './invoice';
import { prepareInvoice } from './prepare-invoice';
import { loadCancellationDay } from './replacement-day';
import { issuedCorrectives, overcorrection, standingOf } from './standing';
import { refuseIfWrittenOff } from './write-off';

async function insertDraft(ctx: BaseContext, given: Partial<InvoiceValues>): Promise<Invoice> {
  const values = { ...initialValues(invoices.fields), ...given } as InvoiceValues;
  return insertRow(ctx, invoices, { ...values, ...(await prepareInvoice(ctx, values)) });
}

type CorrectInput = Values<typeof invoices.actions.correct.input>;
type Correction = Pick<InvoiceValues, 'lines' | 'correctionCause'>;

export const lineFor = (description: string, { vatRate, exemption, baseCents }: VatGroup): InvoiceLine => ({
  description,
  quantity: 1,
  unitPriceCents: baseCents,
  amountCents: baseCents,
  discountRate: 0,
  vatRate,
  exemption,
  bookingId: null,
});

function cancellingLines(original: Invoice, correctives: Invoice[]): InvoiceLine[] {
  if (correctives.length > 0 && isCancelled(addTotals([original, ...correctives].map(storedTotals))))
    throw conflict('nothing_to_correct');
  const priced = [original, ...correctives.filter((each) => !isVatOnly(each))];
  const lines = priced.flatMap((each) => each.lines);
  // More lines than a form takes are cancelled rate by rate instead.
  const byRate = priced.flatMap(({ concept, vatBreakdown }) =>
    (vatBreakdown ?? []).map((group) => lineFor(concept, group)),
  );
  return reverseLines(lines.length > MAX_CHILD_ROWS ? byRate : lines);
}

async function loadCorrection(
  ctx: BaseContext,
  original: Invoice,
  cause: CorrectInput['cause'],
): Promise<Correction> {
  const correctives = await issuedCorrectives(ctx, original);
  if (cause !== 'debt_recovered' && !isBadDebtCause(cause))
    return { correctionCause: cause, lines: cancellingLines(original, correctives) };

  const { recoverable, recovered } = await standingOf(ctx, original);
  const linesFor = (groups: VatGroup[]): InvoiceLine[] =>
    groups.map((group) => lineFor(original.concept, group));
  if (cause !== 'debt_recovered') {
    if (recoverable.length === 0) throw conflict('no_vat_to_recover');
    return { correctionCause: cause, lines: reverseLines(linesFor(recoverable)) };
  }
  const relief = correctives.findLast(isVatOnly);
  if (!relief || recovered.length === 0) throw conflict('no_vat_was_recovered');
  return { correctionCause: relief.correctionCause, lines: linesFor(recovered) };
}

/**
 * A draft that cancels all that still stands of the invoice or, for a bad debt, its uncollected VAT.
 * Asking again returns the same draft.
 */
export async function correctInvoice(
  ctx: BaseContext,
  original: Invoice,
  { reason, cause }: CorrectInput,
): Promise<Invoice> {
  const correction = { ...(await loadCorrection(ctx, original, cause)), correctionReason: reason };
  const [waiting] = await getRowsUnchecked(ctx, invoices, { correctsId: original.id, status: 'draft' });
  if (waiting) {
    // The lines of a bad debt mean something else, and follow from what is unpaid today.
    const keepsLines = ![waiting, correction].some(({ correctionCause }) => isBadDebtCause(correctionCause));
    const changes = { ...correction, lines: keepsLines ? waiting.lines : correction.lines };
    const prepared = await prepareInvoice(ctx, { ...waiting, ...changes }, waiting);
    return changeRow(ctx, invoices, waiting, { ...changes, ...prepared });
  }
  const { producerId, concept, projectId, bookingId, customerReference, retentionRate } = original;
  return insertDraft(ctx, {
    producerId,
    concept,
    projectId,
    bookingId,
    customerReference,
    retentionRate,
    ...correction,
    correctsId: original.id,
    serviceDate: original.serviceDate ?? original.date,
  });
}

/** Moves a newly issued corrective's amount onto the balance of its original. */
export async function applyCorrective(
  ctx: BaseContext,
  original: Invoice,
  corrective: Invoice,
): Promise<void> {
  refuseIfWrittenOff(original);
  const excess = await overcorrection(ctx, original, corrective);
  if (excess) throw conflict(excess.code, excess.params);
  const correctedCents = original.correctedCents + corrective.totalCents;
  const balance = balanceOf({ ...original, correctedCents });
  await changeRow(ctx, invoices, original, { correctedCents, ...balance }, 'correct');
}

/** The same job for the same producer, without the dates. It keeps the booking only in place of a cancelled invoice. */
export async function duplicateInvoice(ctx: BaseContext, invoice: Invoice): Promise<Invoice> {
  const { producerId, concept, projectId, retentionRate, lines, notes } = invoice;
  const { bookingId, serviceDate, customerReference } = invoice;
  const isReplaced =
    invoice.status === 'annulled' ||
    (invoice.correctedCents !== 0 && invoice.totalCents + invoice.correctedCents === 0);
  return insertDraft(ctx, {
    producerId,
    concept,
    projectId,
    retentionRate,
    notes,
    lines: isReplaced ? lines : lines.map((line) => ({ ...line, bookingId: null })),
    ...(isReplaced && { bookingId, serviceDate, customerReference }),
    countsOn: await loadCancellationDay(ctx, [invoice.id]),
  });
}
