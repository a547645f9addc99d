import { bookings, byStart, lineupIds, type Booking } from '@modules/bookings';
import { lineupWithSubstitute } from '@modules/bookings/server';
import { invoices } from '@modules/invoices';
import type { BulkStep } from '@modules/paperwork';
import { invoiceLineFor, removeUntouchedDrafts, runStep } from '@modules/paperwork/server';
import { readBillings } from '@modules/settlements/server';
import { addDays } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { groupBy } from '@platform/domain/group-by';
import type { Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { create, update } from '@platform/server/crud/operations';
import { refusingAs } from '@platform/server/explain-refusal';
import { today } from '@platform/server/settings/settings';
import { tours, type Tour } from '../resource';

export async function loadDates(ctx: Context, tourId: number | number[]): Promise<Booking[]> {
  return (await getRows(ctx, bookings, { tourId })).sort(byStart);
}

export const forEveryDate =
  (step: BulkStep) =>
  async (ctx: Context, tour: Tour): Promise<Tour> => {
    await runStep(ctx, { step, bookingIds: (await loadDates(ctx, tour.id)).map(({ id }) => id) });
    return tour;
  };

/** Changes the dates that are still to come. */
export async function changeTour(
  ctx: Context,
  tour: Tour,
  input: Values<typeof tours.actions.change.input>,
): Promise<Tour> {
  const { shiftDays, startTime, producerId, feeCents, outId, inId } = input;
  if (!outId !== !inId) throw invalid({ [outId ? 'inId' : 'outId']: 'required' });
  const day = await today(ctx);
  const dates = (await loadDates(ctx, tour.id)).filter(
    ({ date, status }) => date >= day && ['requested', 'confirmed'].includes(status),
  );
  if (dates.length === 0) throw conflict('step_applies_to_none');
  if (outId && !dates.some((booking) => lineupIds(booking).includes(outId)))
    throw invalid({ outId: 'not_in_lineup' });
  for (const booking of dates) {
    const changes = {
      date: addDays(booking.date, shiftDays ?? 0),
      startTime: startTime ?? booking.startTime,
      producerId: producerId ?? booking.producerId,
      chargeCents: feeCents ?? booking.chargeCents,
      ...(outId &&
        inId &&
        lineupIds(booking).includes(outId) && {
          lineup: await refusingAs(ctx, booking.label, lineupWithSubstitute(ctx, booking, { outId, inId })),
        }),
    };
    await refusingAs(ctx, booking.label, update(ctx, bookings, booking.id, changes));
  }
  return tour;
}

/** One draft for each producer, with a line for each date that has something left to bill. */
export async function invoiceTour(ctx: Context, tour: Tour): Promise<Tour> {
  const dates = (await loadDates(ctx, tour.id)).filter(
    ({ status, producerId }) => status !== 'requested' && producerId,
  );
  for (const booking of dates) await removeUntouchedDrafts(ctx, booking, [invoices]);
  const billingOf = await readBillings(ctx, dates);
  const leftOf = (booking: Booking): Cents => billingOf(booking).restCents - billingOf(booking).draftCents;
  const open = dates.filter((booking) => leftOf(booking) > 0);
  if (open.length === 0) throw conflict('tour_has_nothing_to_bill');
  for (const [producerId, own] of groupBy(open, (booking) => booking.producerId)) {
    const lines = [];
    for (const booking of own) {
      const line = await invoiceLineFor(ctx, booking, leftOf(booking), billingOf(booking).invoicedCents > 0);
      lines.push({ ...line, bookingId: booking.id });
    }
    await create(ctx, invoices, {
      producerId,
      projectId: tour.projectId,
      concept: tour.name,
      serviceDate: own.at(-1)?.date,
      lines,
    });
  }
  return tour;
}
