import { bookings, type BookingValues } from '@modules/bookings';
import { bookingInTourSaving } from '@modules/bookings/server';
import { invalid } from '@platform/domain/errors';
import { groupBy } from '@platform/domain/group-by';
import { sum } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, ID_PARAMS, parsedByHandler, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { tours } from '../resource';
import { itineraryPdf } from './itinerary-pdf';
import { REPEAT_INPUT, repeatBooking } from './repeat-booking';
import { changeTour, forEveryDate, invoiceTour, loadDates } from './tour-actions';

const behaviour = defineBehaviour(tours, {
  async prepare(ctx, { projectId }, previous) {
    if (previous && previous.projectId !== projectId && (await loadDates(ctx, previous.id)).length > 0)
      throw invalid({ projectId: 'tour_has_dates' });
    return {};
  },

  async present(ctx, records) {
    const all = (
      await loadDates(
        ctx,
        records.map(({ id }) => id),
      )
    ).filter(({ status }) => status !== 'cancelled');
    const byTour = groupBy(all, ({ tourId }) => tourId);
    return records.map((tour) => {
      const dates = byTour.get(tour.id) ?? [];
      return {
        ...tour,
        startDate: dates[0]?.date ?? null,
        endDate: dates.at(-1)?.date ?? null,
        dateCount: dates.length,
        chargeCents: sum(dates.map(({ chargeCents }) => chargeCents ?? 0)),
      };
    });
  },

  actions: {
    confirm: forEveryDate('confirm'),
    change: changeTour,
    invoice: invoiceTour,
    settle: forEveryDate('settle'),
    approve: forEveryDate('approve'),
  },
  downloads: { itinerary: itineraryPdf },
});

async function checkTour(ctx: Context, { tourId, projectId }: BookingValues): Promise<void> {
  const [tour] = await getRowsUnchecked(ctx, tours, { id: tourId, projectId });
  if (!tour) throw invalid({ tourId: 'tour_of_another_project' });
}

function routes(api: Api): void {
  api.post(
    '/api/bookings/:id/repeat',
    forAccounts(bookings.name, 'Copy a booking to other dates', {
      params: ID_PARAMS,
      body: parsedByHandler(REPEAT_INPUT),
    }),
    (request) => repeatBooking(contextOf(request), request.params.id, request.body),
  );
}

export default {
  behaviours: [behaviour],
  routes,
  listeners: [on(bookingInTourSaving, checkTour)],
} satisfies ServerModule;
