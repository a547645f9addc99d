import { sql } from 'kysely';
import { recordPath, type Labelled, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { present } from '@platform/server/crud/read-records';
import { bookings, type Booking } from '../resource';

/** Other bookings of that day with the same project or any of the same people. Two shows a day are possible, so it only warns. */
export async function doubleBookings(
  ctx: Context,
  { id, date, projectId, lineup, status }: Booking,
): Promise<Warning[]> {
  if (status === 'cancelled') return [];
  const sameDay = await getRows(
    ctx,
    bookings,
    sql<boolean>`date = ${date} and id <> ${id} and status <> 'cancelled'`,
  );
  return (await present(ctx, bookings, sameDay)).flatMap((other): Warning[] => {
    const path = recordPath(bookings, other.id);
    if (other.projectId === projectId)
      return [{ code: 'project_double_booked', params: { name: other.label }, path }];
    const people = other.lineup
      .filter(({ userId }) => lineup.some((place) => place.userId === userId))
      .map((place) => (place as Labelled).labels?.userId)
      .join(', ');
    return people ? [{ code: 'people_double_booked', params: { name: other.label, people }, path }] : [];
  });
}
