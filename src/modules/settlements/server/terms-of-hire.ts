import { bookings } from '@modules/bookings';
import { usualTerms } from '@modules/bookings/server';
import { contracts } from '@modules/contracts';
import { contractsByPerson } from '@modules/contracts/server';
import { users, type ContractType } from '@modules/users';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked, peekRowsUnchecked } from '@platform/server/crud/get-rows';

export interface Job {
  bookingId?: number | null;
  projectId?: number | null;
}

async function bookingOf(ctx: BaseContext, { bookingId }: Job): Promise<Row<typeof bookings> | undefined> {
  return (await peekRowsUnchecked(ctx, bookings, { id: bookingId ?? [] }))[0];
}

export async function contractOn(
  ctx: BaseContext,
  professionalId: number,
  job: Job,
): Promise<Row<typeof contracts> | undefined> {
  const booking = await bookingOf(ctx, job);
  return booking && (await contractsByPerson(ctx, booking)).get(professionalId);
}

/** How the job's booking hires this person or, failing that, how a new booking of its project would. */
export async function contractTypeOf(ctx: BaseContext, userId: number, job: Job): Promise<ContractType> {
  const terms =
    (await contractOn(ctx, userId, job)) ??
    (await bookingOf(ctx, job))?.lineup.find((place) => place.userId === userId) ??
    (await usualTerms(ctx, job.projectId))(await getRowUnchecked(ctx, users, userId));
  return terms.contractType;
}
