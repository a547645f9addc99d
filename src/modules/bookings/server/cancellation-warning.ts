import { recordPath, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { bookings } from '../resource';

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
