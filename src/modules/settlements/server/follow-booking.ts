import { isDeepStrictEqual } from 'node:util';
import { feeOf, lineupChanges, lineupIds, type Booking, type BookingChange } from '@modules/bookings';
import { trips } from '@modules/trips';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { update } from '@platform/server/crud/operations';
import { refusingAs } from '@platform/server/explain-refusal';
import { settlements } from '../resource';

/** A draft settlement takes up what changed in its booking, and keeps whatever else the office typed. */
export async function followBooking(ctx: Context, change: BookingChange): Promise<void> {
  const { before, after } = change;
  const [draft] = await getRowsUnchecked(ctx, settlements, { bookingId: after.id, status: 'draft' });
  if (!draft) return;
  const placeIn = ({ lineup }: Booking, id: number): object | undefined =>
    lineup.find(({ userId }) => userId === id);
  const changed = after.lineup.filter((place) => !isDeepStrictEqual(place, placeIn(before, place.userId)));
  const gone = [...lineupChanges(change).left, ...lineupIds({ lineup: changed })];
  const travellers = await getRowsUnchecked(ctx, trips, { id: draft.trips.map(({ tripId }) => tripId) });
  const lines = [
    ...draft.lines.flatMap((line) => {
      if (!gone.includes(line.userId)) return line;
      // Someone who travelled before they were replaced still gets their expenses.
      const keepsExpenses =
        !placeIn(after, line.userId) && travellers.some((trip) => trip.travellerId === line.userId);
      return keepsExpenses ? { ...line, share: 0 } : [];
    }),
    ...changed.map(({ userId, share, contractType }) => ({ userId, share, contractType })),
  ];
  const changes = {
    lines,
    ...(draft.concept === before.label && { concept: after.label }),
    ...(draft.workDate === before.date && { workDate: after.date }),
    ...(feeOf(before) !== feeOf(after) && { chargeCents: feeOf(after) ?? 0 }),
  };
  await refusingAs(ctx, draft.label, update(ctx, settlements, draft.id, changes));
}
