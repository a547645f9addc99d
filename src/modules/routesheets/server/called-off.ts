import { bookings } from '@modules/bookings';
import { conflict } from '@platform/domain/errors';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';

type OfBooking = { bookingId: number | null };

/** Ignores access: a driver in the crew may not read the booking, and must still learn that it is off. */
export const isCalledOff = async (ctx: BaseContext, { bookingId }: OfBooking): Promise<boolean> =>
  (await getRowsUnchecked(ctx, bookings, { id: bookingId, status: 'cancelled' })).length > 0;

export async function refuseCalledOff(ctx: BaseContext, sheet: OfBooking): Promise<void> {
  if (await isCalledOff(ctx, sheet)) throw conflict('sheet_of_cancelled_booking');
}
