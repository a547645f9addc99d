import { sql } from 'kysely';
import { z } from 'zod';
import { forbidden } from '@domain/errors';
import { MAX_ID, MAX_PAGE_ROWS } from '@domain/limits';
import type { Row } from '@domain/resource';
import { training } from '@domain/resources/security/training';
import { users } from '@domain/resources/users/users';
import { TOPICS } from '@domain/safety/requirements';
import type { GridCell, TrainingGrid } from '@domain/safety/training-grid';
import { validityOn } from '@domain/safety/validity';
import { searchTerms, sortKey } from '@domain/text';
import { textSchema } from '@domain/validation/schemas';
import type { Context } from '@server/context';
import { contains } from '@server/crud/search';
import { findRows } from '@server/crud/load-rows';
import { countRows } from '@server/crud/read-records';
import { allOf, readScope } from '@server/crud/scope';
import type { Predicate } from '@server/db/tables';
import { idParam } from '@server/http/api';
import { today } from '@server/settings/settings';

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
  const records = await findRows(ctx, training, {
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
