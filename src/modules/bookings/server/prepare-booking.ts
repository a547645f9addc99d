import { projects } from '@modules/projects';
import { loadHireable } from '@modules/users/server';
import { invalid } from '@platform/domain/errors';
import { isGranted } from '@platform/domain/roles';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { findReferrer } from '@platform/server/crud/write-records';
import { insertRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import { bookings, type Booking, type BookingValues } from '../resource';
import { defaultLineup } from './default-lineup';
import { bookingChanging, bookingInTourSaving } from './events';

async function prepareNew(ctx: Context, next: BookingValues): Promise<Partial<BookingValues>> {
  const project = await getRowUnchecked(ctx, projects, next.projectId);
  const lineup = next.lineup.length > 0 ? next.lineup : await defaultLineup(ctx, project);
  if (isGranted(ctx.actor.role)) return { lineup };
  if (project.status === 'closed') throw invalid({ projectId: 'project_closed' });
  if (!next.producerId && !next.producerName) throw invalid({ producerName: 'producer_needed' });
  return { lineup, requestedById: ctx.actor.id };
}

export async function prepareBooking(
  ctx: Context,
  next: BookingValues,
  previous?: Booking,
): Promise<Partial<BookingValues>> {
  for (const [index, { userId }] of next.lineup.entries()) {
    const isKnown = previous?.lineup.some((place) => place.userId === userId);
    if (!isKnown) await loadHireable(ctx, userId, `lineup.${index}.userId`);
  }
  if (next.tourId) await emit(ctx, bookingInTourSaving, next);
  if (!previous) return prepareNew(ctx, next);
  if (previous.status !== 'requested' && next.lineup.length === 0) throw invalid({ lineup: 'lineup_empty' });
  // Its documents name the project too, and that decides which members read them.
  if (next.projectId !== previous.projectId && (await findReferrer(ctx, bookings, previous.id))) {
    throw invalid({ projectId: 'booking_has_documents' });
  }
  await emit(ctx, bookingChanging, { next, previous });
  if (isGranted(ctx.actor.role)) return {};
  return prepareNew(ctx, { ...next, lineup: next.projectId === previous.projectId ? next.lineup : [] });
}

/** For a booking that follows from something already checked, such as a quote that a customer accepts. */
export async function insertRequest(
  ctx: BaseContext,
  values: Partial<BookingValues> & Pick<BookingValues, 'date' | 'projectId'>,
): Promise<Booking> {
  const lineup = await defaultLineup(ctx, await getRowUnchecked(ctx, projects, values.projectId));
  return insertRow(ctx, bookings, { ...values, lineup });
}
