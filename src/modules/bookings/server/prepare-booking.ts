import { projects } from '@modules/projects';
import { loadHireable } from '@modules/users/server';
import { invalid } from '@platform/domain/errors';
import { isGranted } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { findReferrer } from '@platform/server/crud/write-records';
import { emit } from '@platform/server/events';
import { bookings, type Booking, type BookingValues } from '../resource';
import { defaultLineup } from './default-lineup';
import { bookingChanging } from './events';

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
  if (!previous) return prepareNew(ctx, next);
  if (previous.status !== 'requested' && next.lineup.length === 0) throw invalid({ lineup: 'lineup_empty' });
  // Its documents name the project too, and that decides which members read them.
  if (next.projectId !== previous.projectId && (await findReferrer(ctx, bookings, previous.id))) {
    throw invalid({ projectId: 'booking_has_documents' });
  }
  await emit(ctx, bookingChanging, { next, previous });
  return {};
}
