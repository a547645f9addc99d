import { sql } from 'kysely';
import { notify } from '@modules/notifications/server';
import { tableOn } from '@modules/rate-tables';
import { loadPayTerms } from '@modules/rate-tables/server';
import { retentionEnded, userAnonymised } from '@modules/users/server';
import { invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { formatMoney } from '@platform/domain/numbers';
import { recordPath, type Row, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { eraseRecords, eraseValues } from '@platform/server/crud/erase';
import { getRows } from '@platform/server/crud/get-rows';
import { checkHandover } from '@platform/server/crud/handover';
import { changeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { daysAway, splitTrip } from '../domain/trip';
import { trips } from '../resource';

type TripValues = Values<typeof trips.fields>;

/** Nine months, after which a stay in one place is no longer exempt (IRPF regulation, art. 9). */
const MAX_DAYS_AWAY = 270;
const OVERLAPS_SHOWN = 3;

/** Saving a rejected trip submits it again. */
async function prepare(
  ctx: Context,
  trip: TripValues,
  previous?: Row<typeof trips>,
): Promise<Partial<TripValues>> {
  if (!trip.travellerId) throw invalid({ travellerId: 'required' });
  checkHandover(trips, 'travellerId', trip, previous);
  if (daysAway(trip) > MAX_DAYS_AWAY) throw invalid({ endDate: 'trip_too_long' });
  const split = splitTrip(trip, tableOn(await loadPayTerms(ctx), trip.startDate, 'startDate'));
  if (split.totalCents === 0) throw invalid({ km: 'nothing_claimed' });
  return { ...split, status: 'submitted', rejectionReason: null };
}

async function warnings(ctx: Context, trip: Row<typeof trips>): Promise<Warning[]> {
  if (trip.status === 'settled') return [];
  const sameDays = await getRows(
    ctx,
    trips,
    sql<boolean>`"travellerId" = ${trip.travellerId} and id <> ${trip.id} and status <> 'rejected'
      and "startDate" <= ${trip.endDate ?? trip.startDate} and coalesce("endDate", "startDate") >= ${trip.startDate}`,
  );
  const lacksReceipt = Boolean(trip.tollsCents || trip.lodgingCents) && trip.receipts.length === 0;
  return [
    ...(lacksReceipt ? [{ code: 'trip_lacks_receipt' }] : []),
    ...sameDays.slice(0, OVERLAPS_SHOWN).map((other) => ({
      code: 'trips_overlap',
      params: { name: other.label },
      path: recordPath(trips, other.id),
    })),
    ...(sameDays.length > OVERLAPS_SHOWN
      ? [{ code: 'more_overlaps', params: { more: sameDays.length - OVERLAPS_SHOWN } }]
      : []),
  ];
}

function tellTraveller(ctx: Context, trip: Row<typeof trips>): Row<typeof trips> {
  const { id, label: name, status, travellerId, totalCents, rejectionReason } = trip;
  if (travellerId === ctx.actor.id) return trip;
  notify(ctx, [travellerId], (t, { language }) => ({
    subject: t(`trips.notices.${status}`, { name }),
    paragraphs: [`${name}: ${formatMoney(totalCents, language)}`, rejectionReason ?? ''],
    link: { label: t('common.open'), path: recordPath(trips, id) },
  }));
  return trip;
}

const behaviour = defineBehaviour(trips, {
  prepare,
  warnings,
  actions: {
    approve: async (ctx, trip) =>
      tellTraveller(ctx, await changeRow(ctx, trips, trip, { status: 'approved' }, 'approve')),
    reject: async (ctx, trip, { reason }) =>
      tellTraveller(
        ctx,
        await changeRow(ctx, trips, trip, { status: 'rejected', rejectionReason: reason }, 'reject'),
      ),
    reopen: (ctx, trip) => changeRow(ctx, trips, trip, { status: 'submitted' }, 'reopen'),
  },
});

export default {
  behaviours: [behaviour],
  listeners: [
    on(userAnonymised, (ctx, { id }) => eraseRecords(ctx, trips, { travellerId: id, status: 'rejected' })),
    on(retentionEnded, (ctx, { id }) =>
      eraseValues(ctx, trips, { travellerId: id }, () => ({ receipts: [], notes: null, origin: '—' })),
    ),
  ],
} satisfies ServerModule;
