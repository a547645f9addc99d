import { sql } from 'kysely';
import { z } from 'zod';
import { absenceSaved } from '@modules/availability/server';
import { conflict } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { daySchema } from '@platform/domain/validation/schemas';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow } from '@platform/server/crud/get-rows';
import { allOf } from '@platform/server/crud/scope';
import { createRecord, deleteRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import type { Predicate } from '@platform/server/db/tables';
import { emit, on } from '@platform/server/events';
import { contextOf, forAccounts, ID_PARAMS, idParam, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { bookings, type Booking } from '../resource';
import { agreementPdf } from './agreement-pdf';
import { availabilityWarnings, readBusy } from './availability';
import { announceClashes, announceToLineup, announceToOffice, announceToRequester } from './booking-notices';
import { calendarRoute } from './calendar';
import { cancelBooking, setDue } from './cancel-booking';
import { changeBooking, substitute } from './change-booking';
import { checkConfirmable } from './check-confirmable';
import { doubleBookings } from './double-bookings';
import { bookingConfirmed } from './events';
import { ownJobs } from './own-jobs';
import { prepareBooking } from './prepare-booking';
import { PREVIEW_INPUT, previewChange } from './preview-change';
import { attachRemainingRecords } from './remaining-records';

async function confirm(
  ctx: Context,
  request: Booking,
  input: Values<typeof bookings.actions.confirm.input>,
): Promise<Booking> {
  const changes = {
    status: 'confirmed',
    producerId: input.producerId ?? request.producerId,
    venueId: input.venueId ?? request.venueId,
    chargeCents: input.chargeCents ?? request.chargeCents,
  } as const;
  await checkConfirmable(ctx, { ...request, ...changes });
  const booking = await changeRow(ctx, bookings, request, changes, 'confirm');
  await announceToLineup(ctx, booking, 'confirmed');
  await emit(ctx, bookingConfirmed, booking);
  return booking;
}

const upcoming = async (ctx: Context): Promise<Predicate> =>
  sql`date >= ${await today(ctx)} and status in ('requested', 'confirmed')`;

const behaviour = defineBehaviour(bookings, {
  prepare: prepareBooking,
  computed: { remaining: { needs: ['status'], fill: attachRemainingRecords } },
  warnings: async (ctx, booking) => [
    ...(await doubleBookings(ctx, booking)),
    ...(await availabilityWarnings(ctx, booking)),
  ],
  views: { upcoming, mine: async (ctx) => allOf([await upcoming(ctx), await ownJobs(ctx)]) },
  downloads: { agreement: agreementPdf },
  update: changeBooking,

  async create(ctx, input) {
    const booking = await createRecord(ctx, bookings, input);
    if (booking.requestedById) await announceToOffice(ctx, booking, 'requested');
    return booking;
  },

  async remove(ctx, id) {
    const booking = await getRow(ctx, bookings, id);
    await deleteRecord(ctx, bookings, id);
    if (booking.status === 'requested') announceToRequester(ctx, booking, 'removed');
    else await announceToLineup(ctx, booking, 'cancelled');
  },

  actions: {
    confirm,
    substitute,
    'join-tour': (ctx, { id }, input) => changeBooking(ctx, id, input),
    async complete(ctx, booking) {
      if (booking.date > (await today(ctx))) throw conflict('booking_still_to_come');
      return changeRow(ctx, bookings, booking, { status: 'done' }, 'complete');
    },
    cancel: cancelBooking,
    decline: (ctx, booking, input) => cancelBooking(ctx, booking, input, 'decline'),
    withdraw: (ctx, booking) => cancelBooking(ctx, booking, {}, 'withdraw'),
    'set-due': setDue,
  },
});

function routes(api: Api): void {
  calendarRoute(api);
  api.get(
    '/api/bookings/busy',
    forAccounts(bookings.name, 'Who is away or booked on a day', {
      querystring: z.strictObject({ date: daySchema, exceptId: idParam.optional() }),
    }),
    (request) => readBusy(contextOf(request), request.query.date, request.query.exceptId),
  );
  api.post(
    '/api/bookings/:id/preview',
    forAccounts(bookings.name, 'What an edit or a substitution would bring about', {
      params: ID_PARAMS,
      body: PREVIEW_INPUT,
    }),
    (request) => previewChange(contextOf(request), request.params.id, request.body),
  );
}

export default {
  behaviours: [behaviour],
  routes,
  listeners: [on(absenceSaved, announceClashes)],
} satisfies ServerModule;
