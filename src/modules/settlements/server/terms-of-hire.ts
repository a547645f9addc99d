import { coversDay } from '@modules/contracts/domain/coverage';
import type { ContractType } from '@modules/users/domain/employment';
import type { Row } from '@platform/domain/resource';
import { contracts } from '@modules/contracts/resource';
import { bookings } from '@modules/bookings/resource';
import { users } from '@modules/users/resource';
import type { BaseContext } from '@platform/server/context';
import { fetchRows, getRowUnchecked, getRowsUnchecked, selectRows } from '@platform/server/crud/get-rows';
import { usualTerms } from '@modules/bookings/server/default-lineup';

export interface Job {
  bookingId?: number | null;
  projectId?: number | null;
}

async function bookingOf(ctx: BaseContext, { bookingId }: Job): Promise<Row<typeof bookings> | undefined> {
  return (await fetchRows(ctx, bookings, selectRows(ctx, bookings).where('id', '=', bookingId ?? 0)))[0];
}

/** A booking that was moved can also hold the person's contract for its old day. */
export async function contractOn(
  ctx: BaseContext,
  professionalId: number,
  job: Job,
): Promise<Row<typeof contracts> | undefined> {
  const booking = await bookingOf(ctx, job);
  if (!booking) return undefined;
  const own = await getRowsUnchecked(ctx, contracts, { bookingId: booking.id, professionalId });
  return own.find((contract) => coversDay(contract, booking.date)) ?? own[0];
}

/** How the job's booking hires this person or, failing that, how a new booking of its project would. */
export async function contractTypeOf(ctx: BaseContext, userId: number, job: Job): Promise<ContractType> {
  const terms =
    (await contractOn(ctx, userId, job)) ??
    (await bookingOf(ctx, job))?.lineup.find((place) => place.userId === userId) ??
    (await usualTerms(ctx, job.projectId))(await getRowUnchecked(ctx, users, userId));
  return terms.contractType;
}
