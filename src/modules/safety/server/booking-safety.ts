/** A booking's safety, from its analyses and its people's papers. It never reads health monitoring. */
import type { Booking } from '@modules/bookings';
import { users } from '@modules/users';
import { canOn } from '@platform/domain/ability';
import { groupBy } from '@platform/domain/group-by';
import type { Row } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import {
  blockersOf,
  coversJob,
  readinessOf,
  type Analysis,
  type BookingSafety,
  type CrewMember,
  type Paper,
  type PersonReadiness,
} from '../domain/readiness';
import { ppe } from '../resources/ppe';
import { riskAnalysis } from '../resources/risk-analysis';
import { training } from '../resources/training';

interface Assessment {
  analyses: Analysis[];
  people: PersonReadiness[];
}

const peopleIn = (all: Booking[]): number[] => [
  ...new Set(all.flatMap(({ lineup }) => lineup.map(({ userId }) => userId))),
];

/** Someone whose job the line-up does not state is taken to work in their profession. */
async function loadCrews(ctx: BaseContext, all: Booking[]): Promise<(booking: Booking) => CrewMember[]> {
  const accounts = await getRowsUnchecked(ctx, users, { id: peopleIn(all) });
  return ({ lineup }) =>
    lineup.map(({ userId, jobCategory }) => {
      const account = accounts.find(({ id }) => id === userId);
      return { userId, name: account?.label ?? '', job: jobCategory ?? account?.profession ?? null };
    });
}

export const loadCrew = async (ctx: BaseContext, booking: Booking): Promise<CrewMember[]> =>
  (await loadCrews(ctx, [booking]))(booking);

async function loadPapers(ctx: BaseContext, userIds: number[]): Promise<Paper[]> {
  const theirs = { userId: userIds };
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

/** A booking has its own analyses, and the general ones made by its date that cover someone in it. Ignores access. */
async function loadAssessments(ctx: BaseContext, all: Booking[]): Promise<(booking: Booking) => Assessment> {
  const crewIn = await loadCrews(ctx, all);
  const candidates = await getRowsUnchecked(ctx, riskAnalysis, {
    bookingId: [...all.map(({ id }) => id), null],
  });
  const papers = groupBy(await loadPapers(ctx, peopleIn(all)), ({ userId }) => userId);

  return (booking) => {
    const crew = crewIn(booking);
    const analyses = candidates.filter(({ bookingId, date, job }) =>
      bookingId === null
        ? date <= booking.date && (!job || crew.some((person) => coversJob(job, person.job)))
        : bookingId === booking.id,
    );
    const people = crew.map((person, index) => ({
      ...readinessOf(person, analyses, papers.get(person.userId) ?? [], booking.date),
      // A profession is part of the account, which an editor may not read: only the line-up's job is shown.
      job: booking.lineup[index]?.jobCategory ?? null,
    }));
    return { analyses, people };
  };
}

export const assessBooking = async (ctx: BaseContext, booking: Booking): Promise<Assessment> =>
  (await loadAssessments(ctx, [booking]))(booking);

/** What this reader may know of a booking that they may read. */
function asSeenBy(ctx: Context, booking: Booking, { analyses, people }: Assessment): BookingSafety {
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

export async function readSafetyOfBookings(
  ctx: Context,
  all: Booking[],
): Promise<(booking: Booking) => BookingSafety> {
  const assessmentOf = await loadAssessments(ctx, all);
  return (booking) => asSeenBy(ctx, booking, assessmentOf(booking));
}

export const readBookingSafety = async (ctx: Context, booking: Booking): Promise<BookingSafety> =>
  asSeenBy(ctx, booking, await assessBooking(ctx, booking));
