import type { ContractType } from '@domain/employment';
import { contracts } from '@domain/resources/bills/contracts';
import { bookings } from '@domain/resources/projects/bookings';
import { users } from '@domain/resources/users/users';
import type { BaseContext } from '@server/context';
import { fetchRows, loadRow, loadRows, selectRows } from '@server/crud/load-rows';

export interface Job {
  bookingId?: number | null;
  projectId?: number | null;
}

async function onBooking(
  ctx: BaseContext,
  userId: number,
  bookingId: number,
): Promise<ContractType | undefined> {
  const [contract] = await loadRows(ctx, contracts, { bookingId, professionalId: userId });
  const [booking] = await fetchRows(ctx, bookings, selectRows(ctx, bookings).where('id', '=', bookingId));
  return (contract ?? booking?.lineup.find((place) => place.userId === userId))?.contractType;
}

async function inProject(
  ctx: BaseContext,
  userId: number,
  projectId: number,
): Promise<ContractType | undefined> {
  const newest = selectRows(ctx, bookings)
    .where('projectId', '=', projectId)
    .where('status', 'in', ['confirmed', 'done'])
    .orderBy('id', 'desc')
    .limit(1);
  const [latest] = await fetchRows(ctx, bookings, newest);
  return latest?.lineup.find((place) => place.userId === userId)?.contractType;
}

/** How the job's booking hires this person or, failing that, how a new booking of its project would. */
export async function contractTypeOf(ctx: BaseContext, userId: number, job: Job): Promise<ContractType> {
  const known =
    (job.bookingId && (await onBooking(ctx, userId, job.bookingId))) ||
    (job.projectId && (await inProject(ctx, userId, job.projectId)));
  if (known) return known;
  const { profileType } = await loadRow(ctx, users, userId);
  return profileType === 'individual' ? 'artistic' : 'freelance';
}
