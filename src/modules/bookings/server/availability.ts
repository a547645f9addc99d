import { loadAbsencesOn } from '@modules/availability/server';
import { users } from '@modules/users';
import type { Day } from '@platform/domain/dates';
import { forbidden } from '@platform/domain/errors';
import { actionPath, type Warning } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { getRows, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { emit } from '@platform/server/events';
import { lineupIds } from '../domain/people';
import type { Busy } from '../domain/preview';
import { bookings, type Booking } from '../resource';
import { holdsRequested } from './events';

export async function readBusy(ctx: Context, date: Day, exceptId?: number): Promise<Busy> {
  if (!isGranted(ctx.actor.role)) throw forbidden();
  const others = (await getRows(ctx, bookings, { date, status: ['confirmed', 'done'] })).filter(
    ({ id }) => id !== exceptId,
  );
  const busy: Busy = {};
  for (const id of others.flatMap(lineupIds)) busy[id] = 'booked';
  for (const { userId } of await loadAbsencesOn(ctx, date)) busy[userId ?? 0] = 'away';
  return busy;
}

export async function availabilityWarnings(ctx: Context, booking: Booking): Promise<Warning[]> {
  const { id, date, projectId, status } = booking;
  if (status !== 'requested' && status !== 'confirmed') return [];
  const away = (await loadAbsencesOn(ctx, date)).map(({ userId }) => userId);
  const people = await getRowsUnchecked(ctx, users, {
    id: lineupIds(booking).filter((each) => away.includes(each)),
  });
  const holds = (await emit(ctx, holdsRequested, { from: date, to: date })).flat();
  const remedy = isGranted(ctx.actor.role) ? actionPath(bookings, id, 'substitute') : undefined;
  return [
    ...people.map(({ label }) => ({ code: 'person_away', params: { name: label }, path: remedy })),
    ...holds
      .filter((hold) => hold.projectId === projectId)
      .map(({ label, path }) => ({ code: 'date_held', params: { name: label }, path })),
  ];
}
