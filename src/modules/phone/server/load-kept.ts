import { sql } from 'kysely';
import { bookings } from '@modules/bookings';
import { purchases } from '@modules/purchases';
import { registrations } from '@modules/registrations';
import { routesheets } from '@modules/routesheets';
import { addDays, type Day } from '@platform/domain/dates';
import type { Resource } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { fetchRows, getRowsUnchecked, selectRows, type RowQuery } from '@platform/server/crud/get-rows';
import { present } from '@platform/server/crud/read-records';
import { alongPath, anyOf, isOneOf, readScope } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import type { Kept, KeptJob, KeptRegistration, KeptSheet } from '../domain/kept';

const MAX_KEPT = 60;

const selectReadable = (ctx: Context, resource: Resource): RowQuery =>
  selectRows(ctx, resource).where(readScope(ctx.actor.ability, resource)).limit(MAX_KEPT);

const namesActor = (ctx: Context, resource: Resource, paths: string[]): Predicate =>
  anyOf(paths.map((path) => alongPath(resource, path, (column) => isOneOf(column, [ctx.actor.id]))));

/** A cancelled job stays, so that its people see that it is off rather than miss it. */
async function loadJobs(ctx: Context, from: Day): Promise<KeptJob[]> {
  const query = selectReadable(ctx, bookings)
    .where(namesActor(ctx, bookings, ['lineup.userId', 'routesheets.crew.userId']))
    .where('date', '>=', from)
    .orderBy('date')
    .orderBy('startTime', (order) => order.asc().nullsLast())
    .orderBy('id');
  const records = await present(ctx, bookings, await fetchRows(ctx, bookings, query));
  return records.map(({ id, date, startTime, status, place, labels = {} }) => ({
    id,
    date,
    startTime,
    status,
    project: labels.projectId ?? '',
    place: labels.venueId ?? place,
  }));
}

async function loadSheets(ctx: Context, from: Day, jobs: KeptJob[]): Promise<KeptSheet[]> {
  const jobIds = jobs.map(({ id }) => id);
  const hasStopsLeft = alongPath(routesheets, 'stops.day', (column) => sql`${sql.ref(column)} >= ${from}`);
  const query = selectReadable(ctx, routesheets)
    .where('status', '=', 'published')
    .where(anyOf([namesActor(ctx, routesheets, ['crew.userId']), isOneOf('bookingId', jobIds)]))
    .where(anyOf([sql`date >= ${from}`, hasStopsLeft]))
    .orderBy('date')
    .orderBy('id');
  const sheets = await present(ctx, routesheets, await fetchRows(ctx, routesheets, query));
  const cancelled = await getRowsUnchecked(ctx, bookings, {
    id: sheets.map(({ bookingId }) => bookingId),
    status: 'cancelled',
  });
  return sheets.map((sheet) => ({
    ...sheet,
    isCalledOff: cancelled.some(({ id }) => id === sheet.bookingId),
  }));
}

/** The latest, however old: an inspector asks for the one of the present contract. An annulled one proves nothing. */
async function loadRegistrations(ctx: Context): Promise<KeptRegistration[]> {
  const userId = ctx.actor.id;
  const annulments = await getRowsUnchecked(ctx, registrations, { userId, kind: 'annul', status: 'done' });
  const annulledIds = annulments.flatMap(({ annulsId }) => annulsId ?? []);
  const query = selectReadable(ctx, registrations)
    .where('userId', '=', userId)
    .where('status', '=', 'done')
    .where('kind', '<>', 'annul')
    .where(sql<boolean>`not ${isOneOf('id', annulledIds)}`)
    .orderBy('date', 'desc')
    .orderBy('id', 'desc');
  return (await fetchRows(ctx, registrations, query)).map(
    ({ id, kind, date, concept, doneOn, doneTime, receiptId }) => ({
      id,
      kind,
      date,
      concept,
      doneOn,
      doneTime,
      receiptId,
    }),
  );
}

export async function loadKept(ctx: Context): Promise<Kept> {
  // Yesterday's job may run past midnight.
  const from = addDays(await today(ctx), -1);
  const jobs = await loadJobs(ctx, from);
  return {
    userId: ctx.actor.id,
    jobs,
    sheets: await loadSheets(ctx, from, jobs),
    registrations: await loadRegistrations(ctx),
    mayClaimExpenses: ctx.actor.ability.can('create', purchases.name),
  };
}
