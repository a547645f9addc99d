import { isDeepStrictEqual } from 'node:util';
import {
  bookings,
  feeOf,
  lineupChanges,
  lineupIds,
  type Booking,
  type BookingChange,
} from '@modules/bookings';
import { trips } from '@modules/trips';
import { formatDay } from '@platform/domain/dates';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { update } from '@platform/server/crud/operations';
import { refusingAs } from '@platform/server/explain-refusal';
import { settlements, type Settlement } from '../resource';

async function changesFor(ctx: Context, draft: Settlement, change: BookingChange): Promise<object> {
  const { before, after } = change;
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
  return {
    lines,
    ...(draft.concept === before.label && { concept: after.label }),
    ...(draft.workDate === before.date && { workDate: after.date }),
    ...(feeOf(before) !== feeOf(after) && { chargeCents: feeOf(after) ?? 0 }),
  };
}

/** A draft settlement takes up what changed in its booking, and keeps whatever else the office typed. */
export async function followBooking(ctx: Context, change: BookingChange): Promise<void> {
  const [draft] = await getRowsUnchecked(ctx, settlements, { bookingId: change.after.id, status: 'draft' });
  if (!draft) return;
  await refusingAs(
    ctx,
    draft.label,
    update(ctx, settlements, draft.id, await changesFor(ctx, draft, change)),
  );
}

/** A settlement is voided so that its booking can be mended. Its copy takes up the date and the people as they are now. */
export async function followMendedBooking(
  ctx: Context,
  copy: Settlement,
  voidedAt: string,
): Promise<Settlement> {
  const [after] = await getRowsUnchecked(ctx, bookings, { id: copy.bookingId });
  if (!after || after.updatedAt <= voidedAt) return copy;
  const date = copy.workDate ?? after.date;
  const lineup = copy.lines
    .filter(({ share }) => share > 0)
    .map(({ userId, share, contractType }) => ({
      userId,
      share,
      contractType: contractType ?? 'artistic',
      jobCategory: after.lineup.find((place) => place.userId === userId)?.jobCategory ?? null,
    }));
  const before = {
    ...after,
    date,
    lineup,
    label: after.label.replace(formatDay(after.date), formatDay(date)),
  };
  await update(ctx, settlements, copy.id, await changesFor(ctx, copy, { before, after }));
  return getRowUnchecked(ctx, settlements, copy.id);
}
