import { loadHireable } from '@modules/users/server';
import { invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { isGranted } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { updateRecord } from '@platform/server/crud/write-records';
import { emit } from '@platform/server/events';
import { lineupIds } from '../domain/people';
import { bookings, type Booking } from '../resource';
import { announceChange, announceToOffice } from './booking-notices';
import { usualTerms } from './default-lineup';
import { bookingChanged } from './events';

type Substitution = Values<typeof bookings.actions.substitute.input>;

/** The one way in which a booking is edited, so that its papers and its people always follow. */
export async function changeBooking(ctx: Context, id: number, input: unknown): Promise<Booking> {
  const before = await getRow(ctx, bookings, id);
  const after = await updateRecord(ctx, bookings, id, input);
  if (after.version === before.version) return after;
  if (after.status !== 'requested') {
    await announceChange(ctx, { before, after });
    await emit(ctx, bookingChanged, { before, after });
  } else if (!isGranted(ctx.actor.role)) await announceToOffice(ctx, after, 'amended');
  return after;
}

/** The substitute takes the place's job and share, and is hired as they usually are. */
export async function lineupWithSubstitute(
  ctx: Context,
  booking: Booking,
  { outId, inId }: Substitution,
): Promise<Booking['lineup']> {
  if (!lineupIds(booking).includes(outId)) throw invalid({ outId: 'not_in_lineup' });
  if (lineupIds(booking).includes(inId)) throw invalid({ inId: 'already_in_lineup' });
  const { contractType } = (await usualTerms(ctx, booking.projectId))(await loadHireable(ctx, inId, 'inId'));
  return booking.lineup.map((place) =>
    place.userId === outId ? { ...place, userId: inId, contractType } : place,
  );
}

export const substitute = async (ctx: Context, booking: Booking, input: Substitution): Promise<Booking> =>
  changeBooking(ctx, booking.id, { lineup: await lineupWithSubstitute(ctx, booking, input) });
