import { sql } from 'kysely';
import { z } from 'zod';
import { users } from '@modules/users';
import { forbidden } from '@platform/domain/errors';
import { MAX_ID, MAX_PAGE_ROWS } from '@platform/domain/limits';
import type { Row } from '@platform/domain/resource';
import { searchTerms, sortKey } from '@platform/domain/text';
import { textSchema } from '@platform/domain/validation/schemas';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { countRows } from '@platform/server/crud/read-records';
import { allOf, readScope } from '@platform/server/crud/scope';
import { contains } from '@platform/server/crud/search';
import type { Predicate } from '@platform/server/db/tables';
import { idParam } from '@platform/server/http/api';
import { today } from '@platform/server/settings/settings';
import { TOPICS } from '../domain/requirements';
import type { GridCell, TrainingGrid } from '../domain/training-grid';
import { validityOn } from '../domain/validity';
import { training } from '../resources/training';

type TrainingRecord = Row<typeof training>;

export const GRID_QUERY = z.strictObject({
  page: z.coerce.number().int().min(1).max(MAX_ID).default(1),
  size: z.coerce.number().int().min(1).max(MAX_PAGE_ROWS).default(25),
  q: textSchema(200).optional(),
  topic: z.enum(TOPICS).optional(),
  projectId: idParam.optional(),
});
type GridQuery = z.output<typeof GRID_QUERY>;

/** Every active member has a line, above all those with no training; office staff only once they have some. */
function peopleIn(ctx: Context, { q = '', projectId }: GridQuery): Predicate {
  return allOf([
    readScope(ctx.actor.ability, users),
    sql`status = 'active' and (role = 'user' or id in (select "userId" from training))`,
    ...searchTerms(q).map((term) => contains(sql`replace("labelKey", '~', '')`, term)),
    ...(projectId
      ? [sql<boolean>`id in (select "userId" from projects_members where "parentId" = ${projectId})`]
      : []),
  ]);
}

const columnOf = ({ topic, course }: TrainingRecord): string =>
  `${String(TOPICS.indexOf(topic)).padStart(2, '0')} ${sortKey(course)}`;

const lasts = ({ expiresOn, date }: TrainingRecord): string => `${expiresOn ?? '9999'} ${date}`;

export async function readGrid(ctx: Context, query: GridQuery): Promise<TrainingGrid> {
  if (!ctx.actor.ability.can('read', training.name)) throw forbidden();
  const { page, size, topic } = query;
  const day = await today(ctx);
  const where = peopleIn(ctx, query);
  const people = await ctx.db
    .selectFrom('users')
    .select(['id', 'label'])
    .where(where)
    .orderBy('labelKey')
    .orderBy('id')
    .limit(size)
    .offset((page - 1) * size)
    .execute();
  const records = await getRows(ctx, training, {
    userId: people.map(({ id }) => id),
    ...(topic && { topic }),
  });
  const columns = [...new Map(records.map((record) => [columnOf(record), record]))].sort(([a], [b]) =>
    a < b ? -1 : 1,
  );

  // Of a course taken twice, the record that lasts longest is set last, and stays.
  const cells = new Map<string, GridCell>();
  for (const record of records.toSorted((a, b) => lasts(a).localeCompare(lasts(b)))) {
    const { id: trainingId, date, expiresOn } = record;
    const validity = validityOn(day, expiresOn);
    cells.set(`${record.userId} ${columnOf(record)}`, { trainingId, date, expiresOn, validity });
  }
  return {
    courses: columns.map(([, record]) => ({ course: record.course, topic: record.topic })),
    people: people.map(({ id, label }) => ({
      userId: id,
      name: label,
      cells: columns.map(([column]) => cells.get(`${id} ${column}`) ?? null),
    })),
    total: await countRows(ctx, users, where),
  };
}
