import { bookings, feeOf } from '@modules/bookings';
import { invalid } from '@platform/domain/errors';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { alongPath, isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { baseFor, billingOf } from '../domain/booking-billing';
import { invoices } from '../resource';
import type { Invoice, InvoiceValues } from './invoice';

/** Every invoice and corrective that is for any of these bookings, as a whole or by a line. */
export async function loadInvoicesFor(ctx: BaseContext, bookingIds: number[]): Promise<Invoice[]> {
  const names = (path: string): Predicate =>
    alongPath(invoices, path, (column) => isOneOf(column, bookingIds));
  // Two queries, as neither engine uses both indexes for an `or`.
  const found = [
    ...(await getRowsUnchecked(ctx, invoices, names('bookingId'))),
    ...(await getRowsUnchecked(ctx, invoices, names('lines.bookingId'))),
  ];
  return [...new Map(found.map((invoice) => [invoice.id, invoice])).values()].sort((a, b) => a.id - b.id);
}

/**
 * Refuses a line that bills a date again, or one of another project. Returns the invoice's project, which decides the
 * members who read it: with none of its own it takes that of its dates, if they share one.
 */
export async function checkBilledDates(ctx: BaseContext, draft: InvoiceValues): Promise<number | null> {
  const ids = draft.lines.flatMap(({ bookingId }) => bookingId ?? []);
  if (ids.length === 0 || draft.correctsId) return draft.projectId;
  const dates = await getRowsUnchecked(ctx, bookings, { id: ids });
  const others = await loadInvoicesFor(ctx, ids);
  for (const booking of dates) {
    const field = `lines.${draft.lines.findIndex(({ bookingId }) => bookingId === booking.id)}.bookingId`;
    if (draft.projectId && draft.projectId !== booking.projectId)
      throw invalid({ [field]: 'booking_of_another_project' });
    const { invoicedCents } = billingOf(booking, others, false);
    const fee = feeOf(booking) ?? booking.chargeCents ?? 0;
    const cents = baseFor(draft, booking.id);
    if (invoicedCents > 0 && cents > 0 && invoicedCents + cents > fee)
      throw invalid({ [field]: 'date_billed_already' }, { name: booking.label });
  }
  const [projectId = null, ...more] = new Set(dates.map((booking) => booking.projectId));
  return more.length > 0 ? null : projectId;
}
