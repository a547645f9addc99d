import type { bookings } from '@modules/bookings';
import { billingOf, invoices, type Billing } from '@modules/invoices';
import { loadInvoicesFor, readDebts } from '@modules/invoices/server';
import { IN_FORCE } from '@modules/payrolls';
import { canOn } from '@platform/domain/ability';
import type { Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { settlements } from '../resource';

type Booking = Row<typeof bookings>;

/** Returns the billing of any of these bookings, from the invoices that the actor may read. */
export async function readBillings(ctx: Context, all: Booking[]): Promise<(booking: Booking) => Billing> {
  const bookingId = all.map(({ id }) => id);
  const readable = (await loadInvoicesFor(ctx, bookingId)).filter((invoice) =>
    canOn(ctx.actor.ability, 'read', invoices, invoice),
  );
  const debtsOf = await readDebts(ctx, readable);
  // What a corrective added falls due on its own day.
  const dated = readable.map((invoice) => ({
    ...invoice,
    dueDate: debtsOf(invoice)[0]?.dueDate ?? invoice.dueDate,
  }));
  const settled = await getRowsUnchecked(ctx, settlements, { bookingId, status: IN_FORCE });
  return (booking) =>
    billingOf(
      booking,
      dated,
      settled.some((settlement) => settlement.bookingId === booking.id),
    );
}

export const readBilling = async (ctx: Context, booking: Booking): Promise<Billing> =>
  (await readBillings(ctx, [booking]))(booking);
