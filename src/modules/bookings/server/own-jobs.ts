import type { Context } from '@platform/server/context';
import { allOf, alongPath, ALWAYS, anyOf, isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { emit } from '@platform/server/events';
import { bookings } from '../resource';
import { ownJobsRequested } from './events';

export const inLineup = (userId: number | null): Predicate =>
  alongPath(bookings, 'lineup.userId', (column) => isOneOf(column, [userId]));

/** For a member, the jobs that they play, crew or asked for. For anyone else, every job. */
export async function ownJobs(ctx: Context): Promise<Predicate> {
  const { id, role } = ctx.actor;
  if (role !== 'user') return ALWAYS;
  return anyOf([
    inLineup(id),
    ...(await emit(ctx, ownJobsRequested, undefined)),
    allOf([isOneOf('requestedById', [id]), isOneOf('status', ['requested'])]),
  ]);
}
