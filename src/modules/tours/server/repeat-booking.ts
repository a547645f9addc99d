import { z } from 'zod';
import { bookings } from '@modules/bookings';
import { formatDay } from '@platform/domain/dates';
import { forbidden, invalid } from '@platform/domain/errors';
import { isGranted } from '@platform/domain/roles';
import { parseWith } from '@platform/domain/validation/parse';
import { daySchema, textSchema } from '@platform/domain/validation/schemas';
import { inTransaction, type Context } from '@platform/server/context';
import { getRow, getRows } from '@platform/server/crud/get-rows';
import { create, update } from '@platform/server/crud/operations';
import { tours } from '../resource';

const MAX_DATES = 100;

export const REPEAT_INPUT = z.strictObject({
  dates: z.array(daySchema).min(1).max(MAX_DATES),
  /** Groups the booking and its copies into a new tour of this name. */
  tourName: textSchema(200).nullish(),
});

/** The copies are requests: they have no papers, and nobody is told until they are confirmed. */
export function repeatBooking(
  outer: Context,
  id: number,
  input: unknown,
): Promise<{ bookingIds: number[]; tourId: number | null }> {
  return inTransaction(outer, async (ctx) => {
    const original = await getRow(ctx, bookings, id);
    if (!isGranted(ctx.actor.role)) throw forbidden();
    const { dates, tourName } = parseWith(REPEAT_INPUT, input);
    const { projectId, startTime, venueId, place, producerId, producerName, chargeCents, lineup, notes } =
      original;
    const slot = { projectId, startTime, venueId, place };
    const same = await getRows(ctx, bookings, {
      ...slot,
      date: dates,
      status: ['requested', 'confirmed', 'done'],
    });
    const index = dates.findIndex(
      (date, position) => dates.indexOf(date) < position || same.some((other) => other.date === date),
    );
    if (index >= 0)
      throw invalid({ [`dates.${index}`]: 'date_repeated' }, { date: formatDay(dates[index] ?? '') });

    const tourId = tourName ? (await create(ctx, tours, { name: tourName, projectId })).id : original.tourId;
    if (tourName && original.status !== 'cancelled') await update(ctx, bookings, id, { tourId });
    const copy = { ...slot, producerId, producerName, chargeCents, lineup, notes, tourId };
    const bookingIds = [];
    for (const date of dates) bookingIds.push((await create(ctx, bookings, { ...copy, date })).id);
    return { bookingIds, tourId };
  });
}
