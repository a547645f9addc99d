import { conflict } from '@domain/errors';
import { initialValues } from '@domain/fields';
import { balanceOf } from '@domain/invoicing/balance';
import { addTotals, isCancelled } from '@domain/invoicing/correction';
import { storedTotals } from '@domain/invoicing/summary';
import { reverseLines } from '@domain/invoicing/totals';
import { MAX_CHILD_ROWS } from '@domain/limits';
import { invoices } from '@domain/resources/bills/invoices';
import type { BaseContext } from '@server/context';
import { loadRows } from '@server/crud/load-rows';
import { changeRow, insertRow } from '@server/crud/write-rows';
import type { Invoice, InvoiceValues } from './invoice';
import { prepareInvoice } from './prepare-invoice';
import { issuedCorrectives, overcorrection } from './standing';

async function insertDraft(ctx: BaseContext, given: Partial<InvoiceValues>): Promise<Invoice> {
  const values = { ...initialValues(invoices.fields), ...given } as InvoiceValues;
  return insertRow(ctx, invoices, { ...values, ...(await prepareInvoice(ctx, values)) });
}

/** A draft that cancels all that still stands of the invoice. Asking again answers the same draft. */
export async function correctInvoice(
  ctx: BaseContext,
  original: Invoice,
  { reason, cause }: { reason: string; cause: InvoiceValues['correctionCause'] },
): Promise<Invoice> {
  const why = { correctionReason: reason, correctionCause: cause };
  const [waiting] = await loadRows(ctx, invoices, { correctsId: original.id, status: 'draft' });
  if (waiting) return changeRow(ctx, invoices, waiting, why);

  const standing = [original, ...(await issuedCorrectives(ctx, original))];
  if (standing.length > 1 && isCancelled(addTotals(standing.map(storedTotals))))
    throw conflict('nothing_to_correct');
  const lines = standing.flatMap((each) => each.lines);
  // More lines than a form takes are cancelled rate by rate instead.
  const byRate = standing.flatMap(({ concept, vatBreakdown }) =>
    (vatBreakdown ?? []).map(({ vatRate, exemption, baseCents }) => ({
      ...{ description: concept, quantity: 1, unitPriceCents: baseCents, amountCents: baseCents },
      ...{ discountRate: 0, vatRate, exemption },
    })),
  );
  const { producerId, concept, projectId, bookingId, customerReference, retentionRate } = original;
  return insertDraft(ctx, {
    ...{ producerId, concept, projectId, bookingId, customerReference, retentionRate, ...why },
    correctsId: original.id,
    serviceDate: original.serviceDate ?? original.date,
    lines: reverseLines(lines.length > MAX_CHILD_ROWS ? byRate : lines),
  });
}

/** Moves a newly issued corrective's amount onto the balance of its original. */
export async function applyCorrective(
  ctx: BaseContext,
  original: Invoice,
  corrective: Invoice,
): Promise<void> {
  const excess = await overcorrection(ctx, original, corrective);
  if (excess) throw conflict(excess.code, excess.params);
  const correctedCents = original.correctedCents + corrective.totalCents;
  const balance = balanceOf({ ...original, correctedCents });
  await changeRow(ctx, invoices, original, { correctedCents, ...balance }, 'correct');
}

/** The same job for the same producer, without the dates. It keeps the booking only in place of a cancelled invoice. */
export function duplicateInvoice(ctx: BaseContext, invoice: Invoice): Promise<Invoice> {
  const { producerId, concept, projectId, retentionRate, lines, notes } = invoice;
  const { bookingId, serviceDate, customerReference } = invoice;
  const isReplaced = invoice.correctedCents !== 0 && invoice.totalCents + invoice.correctedCents === 0;
  return insertDraft(ctx, {
    ...{ producerId, concept, projectId, retentionRate, lines, notes },
    ...(isReplaced && { bookingId, serviceDate, customerReference }),
  });
}
