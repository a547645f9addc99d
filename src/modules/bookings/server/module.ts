import { sql } from 'kysely';
import { conflict, invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { IN_FORCE } from '@modules/payrolls/domain/lifecycle';
import { settlements } from '@modules/settlements/resource';
import { bookings } from '../resource';
import { users } from '@modules/users/resource';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf, readScope } from '@platform/server/crud/scope';
import { updateRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import type { Predicate } from '@platform/server/db/tables';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { mailCancellation, mailConfirmation, mailMove } from './booking-mail';
import { draftMissing } from '@modules/paperwork/server/drafts';
import { placesWithoutContract } from '@modules/contracts/server/covering-contracts';
import { prepareBooking, type Booking } from './prepare-booking';
import { withRemainingRecords } from './remaining-records';
import { bookingRoutes } from './calendar';
import { removeUntouchedDrafts } from '@modules/paperwork/server/untouched-drafts';
import { bookingWarnings } from '@modules/paperwork/server/warnings';

async function checkDraftable(
  ctx: Context,
  { lineup, chargeCents, producerId }: Booking,
  toHire = lineup,
): Promise<void> {
  if (lineup.length === 0) throw conflict('lineup_empty');
  if (chargeCents && !producerId) throw invalid({ producerId: 'producer_to_invoice' });
  const people = await getRowsUnchecked(ctx, users, { id: toHire.map(({ userId }) => userId) });
  const inactive = people.find(({ status }) => status !== 'active');
  if (inactive) throw conflict('lineup_not_active', { name: inactive.label });
}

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
  await checkDraftable(ctx, { ...request, ...changes });
  const booking = await changeRow(ctx, bookings, request, changes, 'confirm');
  await draftMissing(ctx, booking);
  await mailConfirmation(ctx, booking);
  return booking;
}

async function pastAndUnsettled(ctx: Context): Promise<Predicate> {
  return sql`date < ${await today(ctx)} and status in ('confirmed', 'done') and "chargeCents" > 0 and not exists (
    select 1 from settlements where settlements."bookingId" = bookings.id
      and ${isOneOf('settlements.status', IN_FORCE)} and ${readScope(ctx.actor.ability, settlements)})`;
}

const behaviour = defineBehaviour(bookings, {
  prepare: prepareBooking,
  present: withRemainingRecords,
  warnings: bookingWarnings,
  views: {
    upcoming: async (ctx) => sql`date >= ${await today(ctx)} and status in ('requested', 'confirmed')`,
    unsettled: pastAndUnsettled,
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
    async redraft(ctx, booking) {
      // Someone who has left since they were hired must not stop the rest of the charge from being invoiced.
      await checkDraftable(ctx, booking, await placesWithoutContract(ctx, booking));
      if ((await draftMissing(ctx, booking)) === 0) throw conflict('nothing_to_draft');
      return booking;
    },
    async complete(ctx, booking) {
      if (booking.date > (await today(ctx))) throw conflict('booking_still_to_come');
      return changeRow(ctx, bookings, booking, { status: 'done' }, 'complete');
    },
    async cancel(ctx, booking, { cancelReason }) {
      await removeUntouchedDrafts(ctx, booking);
      const cancelled = await changeRow(
        ctx,
        bookings,
        booking,
        { status: 'cancelled', cancelReason },
        'cancel',
      );
      await mailCancellation(ctx, cancelled);
      return cancelled;
    },
  },
});

export default { behaviours: [behaviour], routes: bookingRoutes } satisfies ServerModule;
