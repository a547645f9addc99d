import { sql } from 'kysely';
import { recordPath, type Warning } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { getRows, getRowsUnchecked } from '@platform/server/crud/get-rows';
import type { Predicate } from '@platform/server/db/tables';
import { bookings } from '../resource';

/** Ignores access: a driver in the crew may not read the booking, and must still learn that it is cancelled. */
export const hasCancelledBooking = async (
  ctx: BaseContext,
  { bookingId }: { bookingId: number | null },
): Promise<boolean> =>
  (await getRowsUnchecked(ctx, bookings, { id: bookingId ?? [], status: 'cancelled' })).length > 0;

/** True unless the booking in `column` is cancelled, and so also for a row without a booking. */
export const bookingNotCancelled = (column: string): Predicate =>
  sql`not exists (select 1 from bookings where bookings.id = ${sql.ref(column)} and bookings.status = 'cancelled')`;

/** For a document that outlived its booking, and could be signed or issued as if the job were still on. */
export async function cancellationWarning(
  ctx: Context,
  { bookingId }: { bookingId: number | null },
  { isForMoney = false } = {},
): Promise<Warning[]> {
  const cancelled = await getRows(ctx, bookings, { id: bookingId, status: 'cancelled' });
  return cancelled
    .filter(({ dueCents }) => !(isForMoney && dueCents))
    .map(({ id, label }) => ({
      code: 'booking_cancelled',
      params: { name: label },
      path: recordPath(bookings, id),
    }));
}
