import { sql } from 'kysely';
import { contracts } from '@modules/contracts';
import { users } from '@modules/users';
import type { Day } from '@platform/domain/dates';
import { UNDELIVERED_PATH } from '@platform/domain/logs';
import { recordPath, type Resource } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import { isInUse } from '@platform/domain/switches';
import { URGENCIES, urgencyOn, type Task, type Urgency } from '@platform/domain/task';
import type { Context } from '@platform/server/context';
import { behaviourOf } from '@platform/server/crud/behaviour';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { parseListQuery } from '@platform/server/crud/list-query';
import { tableOf, untyped } from '@platform/server/db/tables';
import { emit } from '@platform/server/events';
import { countUndelivered } from '@platform/server/mail/undelivered';
import { loadSwitchedOff } from '@platform/server/settings/switches';
import { tasksAsked } from '@platform/server/tasks';
import { listPath } from './figures';
import { listTasksOn, type TaskQuery } from './task-list';

/** What search may not name is not named here either. */
async function loadLabel(ctx: Context, resource: Resource, id: number): Promise<string | undefined> {
  if (behaviourOf(resource).unsearchable) return undefined;
  const row = await untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select('label')
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.label as string | undefined;
}

/** One query, with the very filters that its link opens the list with, so that the two cannot disagree. */
async function readListTask(ctx: Context, day: Day, query: TaskQuery, least: Urgency): Promise<Task[]> {
  const { id: readerId, role } = ctx.actor;
  const { name, resource, sums, dueBy, isOwn } = query;
  const filters = isOwn && isGranted(role) ? { ...query.filters, userId: String(readerId) } : query.filters;
  const { where } = await parseListQuery(ctx, resource, filters);
  const { id, ...found } = await untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select([sql<number>`count(*)`.as('count'), sql<number>`min(id)`.as('id')])
    .$if(Boolean(sums), (select) =>
      select.select(sql<number>`coalesce(sum(${sql.ref(sums ?? '')}), 0)`.as('cents')),
    )
    .$if(Boolean(dueBy), (select) => select.select(sql<Day>`min(${sql.ref(dueBy ?? '')})`.as('dueOn')))
    .where(where)
    .executeTakeFirstOrThrow();
  if (found.count === 0) return [];
  const isOne = found.count === 1;
  return [
    {
      name,
      ...found,
      urgency: urgencyOn(day, found.dueOn, least),
      path: listPath(resource.path, filters),
      workPath: query.workPath ?? (isOne ? recordPath(resource, id) : undefined),
      label: isOne ? await loadLabel(ctx, resource, id) : undefined,
    },
  ];
}

async function readUndelivered(ctx: Context): Promise<Task[]> {
  const count = isGranted(ctx.actor.role) ? await countUndelivered(ctx) : 0;
  return count > 0 ? [{ name: 'undelivered', count, urgency: 'now', path: UNDELIVERED_PATH }] : [];
}

/** Without these, whoever is employed can be neither registered nor paid. */
async function readMissingDetails(ctx: Context): Promise<Task[]> {
  const { id, dni, socialSecurityNumber, iban } = await getRowUnchecked(ctx, users, ctx.actor.id);
  const count = [dni, socialSecurityNumber, iban].filter((value) => !value).length;
  if (count === 0) return [];
  const contract = await untyped(ctx.db)
    .selectFrom(tableOf(contracts))
    .select('id')
    .where('professionalId', '=', id)
    .where('contractType', '<>', 'freelance')
    .where('status', '<>', 'annulled')
    .limit(1)
    .executeTakeFirst();
  return contract ? [{ name: 'ownDetails', count, urgency: 'soon', path: '/profile' }] : [];
}

/** All that waits for the reader in the modules in use, the most urgent first. */
export async function readTasks(ctx: Context, day: Day): Promise<Task[]> {
  const { role, ability } = ctx.actor;
  const switchedOff = await loadSwitchedOff(ctx);
  const concernsReader = ({ to, resource }: TaskQuery): boolean =>
    to.includes(role) && ability.can('read', resource.name) && isInUse(switchedOff, resource.path);
  const queries = listTasksOn(day);
  const ofLists = await Promise.all(
    URGENCIES.flatMap((least) =>
      queries[least]
        .filter(concernsReader)
        .map((query) => (isInUse(switchedOff, query.workPath) ? query : { ...query, workPath: undefined }))
        .map((query) => readListTask(ctx, day, query, least)),
    ),
  );
  const others = [
    await readUndelivered(ctx),
    await readMissingDetails(ctx),
    ...(await emit(ctx, tasksAsked, day)),
  ];
  const rank = ({ urgency, dueOn }: Task): string => `${URGENCIES.indexOf(urgency)} ${dueOn ?? 'none'}`;
  // Among equals, a deadline comes before none, and the nearest first.
  return [...ofLists, ...others].flat().sort((a, b) => rank(a).localeCompare(rank(b)));
}
