import type { projects } from '@modules/projects';
import { users } from '@modules/users';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { fetchRows, getRowsUnchecked, selectRows } from '@platform/server/crud/get-rows';
import { bookings } from '../resource';

type Place = Row<typeof bookings>['lineup'][number];

/** Returns how a new booking of the project would hire a person: as its latest one did, or else by their profile. */
export async function usualTerms(
  ctx: BaseContext,
  projectId: number | null | undefined,
): Promise<(person: Row<typeof users>) => Pick<Place, 'jobCategory' | 'contractType'>> {
  const newest = selectRows(ctx, bookings)
    .where('projectId', '=', projectId ?? 0)
    .where('status', 'in', ['confirmed', 'done'])
    .orderBy('id', 'desc')
    .limit(1);
  const [latest] = await fetchRows(ctx, bookings, newest);
  return ({ id, profileType }) => {
    const before = latest?.lineup.find(({ userId }) => userId === id);
    return {
      jobCategory: before?.jobCategory ?? null,
      contractType: before?.contractType ?? (profileType === 'individual' ? 'artistic' : 'freelance'),
    };
  };
}

/** The project's active members, with their shares. */
export async function defaultLineup(ctx: BaseContext, project: Row<typeof projects>): Promise<Place[]> {
  const people = await getRowsUnchecked(ctx, users, {
    id: project.members.map(({ userId }) => userId),
    status: 'active',
  });
  const termsOf = await usualTerms(ctx, project.id);
  return project.members.flatMap(({ userId, share }) => {
    const person = people.find(({ id }) => id === userId);
    return person ? { userId, ...termsOf(person), share } : [];
  });
}
