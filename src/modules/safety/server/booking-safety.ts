/** A booking's safety, from its analyses and its people's papers. It never reads health monitoring. */
import { sql } from 'kysely';
import type { bookings } from '@modules/bookings';
import { users } from '@modules/users';
import { canOn } from '@platform/domain/ability';
import type { Row } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import {
  blockersOf,
  coversJob,
  standingOf,
  type Analysis,
  type BookingSafety,
  type CrewMember,
  type Paper,
  type Standing,
} from '../domain/readiness';
import { ppe } from '../resources/ppe';
import { riskAnalysis } from '../resources/risk-analysis';
import { training } from '../resources/training';

export type Booking = Row<typeof bookings>;

/** Someone whose job the line-up does not state is taken to work in their profession. */
export async function crewOf(ctx: BaseContext, { lineup }: Booking): Promise<CrewMember[]> {
  const accounts = await getRowsUnchecked(ctx, users, { id: lineup.map(({ userId }) => userId) });
  return lineup.map(({ userId, jobCategory }) => {
    const account = accounts.find(({ id }) => id === userId);
    return { userId, name: account?.label ?? '', job: jobCategory ?? account?.profession ?? null };
  });
}

async function papersOf(ctx: BaseContext, crew: CrewMember[]): Promise<Paper[]> {
  const theirs = { userId: crew.map(({ userId }) => userId) };
  const common = ({ id, userId, expiresOn, acknowledgedAt }: Row<typeof ppe> | Row<typeof training>) => ({
    id,
    userId,
    expiresOn,
    acknowledged: acknowledgedAt !== null,
  });
  return [
    ...(await getRowsUnchecked(ctx, training, theirs)).map((row): Paper => ({
      ...common(row),
      proves: { kind: 'topic', name: row.topic },
      title: row.course,
      from: row.date,
    })),
    ...(await getRowsUnchecked(ctx, ppe, theirs)).map((row): Paper => ({
      ...common(row),
      proves: { kind: 'equipment', name: row.equipment },
      title: row.item,
      from: row.deliveredOn,
    })),
  ];
}

/** The booking's own analyses, and the general ones made by its date that cover someone in it. Ignores access. */
export async function assessBooking(
  ctx: BaseContext,
  booking: Booking,
): Promise<{ analyses: Analysis[]; people: Standing[] }> {
  const crew = await crewOf(ctx, booking);
  const candidates = await getRowsUnchecked(
    ctx,
    riskAnalysis,
    sql<boolean>`("bookingId" = ${booking.id} or ("bookingId" is null and date <= ${booking.date}))`,
  );
  const analyses = candidates.filter(
    ({ bookingId, job }) => bookingId !== null || !job || crew.some((person) => coversJob(job, person.job)),
  );
  const papers = await papersOf(ctx, crew);
  const people = crew.map((person, index) => ({
    ...standingOf(person, analyses, papers, booking.date),
    // A profession is part of the account, which an editor may not read: only the line-up's job is shown.
    job: booking.lineup[index]?.jobCategory ?? null,
  }));
  return { analyses, people };
}

/** What this reader may know of a booking that they may read. */
export async function bookingSafety(ctx: Context, booking: Booking): Promise<BookingSafety> {
  const { analyses, people } = await assessBooking(ctx, booking);
  const visible = people.filter(({ userId }) => canOn(ctx.actor.ability, 'read', training, { userId }));
  // In a duo, even "not ready" would tell a member what their colleague lacks.
  const judged = ctx.actor.role === 'user' ? visible : people;
  const blockers = blockersOf(analyses, booking.date);
  const assessed = analyses.length > 0 && people.length > 0;
  return {
    date: booking.date,
    ready: assessed && blockers.length === 0 && judged.every(({ ready }) => ready),
    analyses: analyses.map(({ id, title, job, level }) => ({ id, title, job, level })),
    blockers,
    people: visible,
  };
}
