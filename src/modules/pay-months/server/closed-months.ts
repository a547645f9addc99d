import { sql } from 'kysely';
import { isInOpening } from '@modules/opening';
import { loadOpeningDay } from '@modules/opening/server';
import { IN_FORCE, payrolls } from '@modules/payrolls';
import { findTable, type PayTerms } from '@modules/rate-tables';
import { formatDay, type Day } from '@platform/domain/dates';
import { firstDayOf, lastDayOf, monthOf, shiftMonth, type Month } from '@platform/domain/months';
import type { Task } from '@platform/domain/task';
import type { BaseContext, Context } from '@platform/server/context';
import { ALWAYS, isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { MONTHS_PATH } from '../domain/pay-month';
import { loadPeopleToAdjust } from './month-pay';

declare module '@platform/server/db/tables' {
  interface Tables {
    /** People are told in the order of their ids. `toldUpToId` is null once all have been. */
    closed_months: { month: Month; closedAt: string; toldUpToId: number | null };
  }
}

/** How far back a month is still looked after. */
const MONTHS_BACK = 12;

export async function loadClosedAt({ db }: BaseContext, month: Month): Promise<string | null> {
  const closed = db.selectFrom('closed_months').select('closedAt').where('month', '=', month);
  return (await closed.executeTakeFirst())?.closedAt ?? null;
}

const loadClosedBefore = ({ db }: BaseContext, month: Month): Promise<{ month: Month; closedAt: string }[]> =>
  db
    .selectFrom('closed_months')
    .select(['month', 'closedAt'])
    .where('month', '>=', shiftMonth(month, -MONTHS_BACK))
    .where('month', '<', month)
    .orderBy('month')
    .execute();

const isInForceFor = (month: Month): Predicate =>
  sql`"periodEnd" between ${firstDayOf(month)} and ${lastDayOf(month)} and ${isOneOf('status', IN_FORCE)}`;

/** Those whose closed month has since gained a payslip or other rates. Working everyone's out again would be slow. */
async function loadPeopleWithChanges(
  ctx: BaseContext,
  { month, closedAt }: { month: Month; closedAt: string },
  terms: PayTerms,
): Promise<number[]> {
  const { source, updatedAt = '' } = findTable(terms, lastDayOf(month)) ?? {};
  const hasChanged =
    updatedAt >= closedAt
      ? ALWAYS
      : sql`("createdAt" >= ${closedAt} or breakdown not like ${`%${JSON.stringify(source)}%`})`;
  const { rows } = await sql<{ id: number }>`select distinct "professionalId" as id from payrolls
    where ${isInForceFor(month)} and ${hasChanged}`.execute(ctx.db);
  return rows.map(({ id }) => id);
}

/** The closed months before this one that have come to need an adjustment, with the ids of those who do. */
export async function loadEarlierToAdjust(
  ctx: BaseContext,
  month: Month,
  terms: PayTerms,
): Promise<Map<Month, number[]>> {
  const found = new Map<Month, number[]>();
  for (const closed of await loadClosedBefore(ctx, month)) {
    const people = await loadPeopleWithChanges(ctx, closed, terms);
    if (people.length === 0) continue;
    const due = await loadPeopleToAdjust(ctx, closed.month, terms, people);
    if (due.length > 0) found.set(closed.month, due);
  }
  return found;
}

/** Last month, and any that was skipped or reopened since the office began to close them. */
export async function readClosingTasks(ctx: Context, day: Day): Promise<Task[]> {
  if (!ctx.actor.ability.can('approve', payrolls.name)) return [];
  const current = monthOf(day);
  const closed = (await loadClosedBefore(ctx, current)).map(({ month }) => month);
  const openingDay = await loadOpeningDay(ctx);
  const tasks: Task[] = [];
  for (let month = closed[0] ?? shiftMonth(current, -1); month < current; month = shiftMonth(month, 1)) {
    if (closed.includes(month) || isInOpening(openingDay, lastDayOf(month))) continue;
    const { rows } = await sql`select 1 from payrolls where ${isInForceFor(month)} limit 1`.execute(ctx.db);
    const text = { key: 'pay-months.closeTask', params: { month: formatDay(month) } };
    if (rows.length > 0)
      tasks.push({
        name: 'monthToClose',
        count: 1,
        urgency: 'soon',
        path: `${MONTHS_PATH}?month=${month}`,
        text,
      });
  }
  return tasks;
}
