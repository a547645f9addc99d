import { sql } from 'kysely';
import { conflict } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow } from '@platform/server/crud/get-rows';
import { updateRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { bookings, type Booking } from '../resource';
import { mailCancellation, mailConfirmation, mailMove } from './booking-mail';
import { calendarRoute } from './calendar';
import { checkConfirmable } from './check-confirmable';
import { doubleBookings } from './double-bookings';
import { bookingCancelled, bookingConfirmed } from './events';
import { prepareBooking } from './prepare-booking';
import { withRemainingRecords } from './remaining-records';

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
  await emit(ctx, bookingConfirmed, booking);
  await mailConfirmation(ctx, booking);
  return booking;
}

const behaviour = defineBehaviour(bookings, {
  prepare: prepareBooking,
  present: withRemainingRecords,
  warnings: doubleBookings,
  views: {
    upcoming: async (ctx) => sql`date >= ${await today(ctx)} and status in ('requested', 'confirmed')`,
  },

  async update(ctx, id, input) {
    const before = await getRow(ctx, bookings, id);
    const booking = await updateRecord(ctx, bookings, id, input);
    if (booking.status !== 'requested' && booking.date !== before.date)
      await mailMove(ctx, booking, before.date);
    return booking;
  },

  actions: {
    confirm,
    async complete(ctx, booking) {
      if (booking.date > (await today(ctx))) throw conflict('booking_still_to_come');
      return changeRow(ctx, bookings, booking, { status: 'done' }, 'complete');
    },
    async cancel(ctx, booking, { cancelReason }) {
      const cancelled = await changeRow(
        ctx,
        bookings,
        booking,
        { status: 'cancelled', cancelReason },
        'cancel',
      );
      await mailCancellation(ctx, cancelled);
      await emit(ctx, bookingCancelled, cancelled);
      return cancelled;
    },
  },
});

export default { behaviours: [behaviour], routes: calendarRoute } satisfies ServerModule;
