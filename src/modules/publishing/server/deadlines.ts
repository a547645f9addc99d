import { sql } from 'kysely';
import { formatDay, type Day } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import type { BaseContext } from '@platform/server/context';
import type { Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';

/** A deadline includes the whole of its day, in the organisation's time zone. */
export const isOpenOn = (day: Day, status: string, deadline: Day): boolean =>
  status === 'published' && day <= deadline;

/** The same, as a view. */
export const stillOpen = async (ctx: BaseContext, deadlineColumn: string): Promise<Predicate> =>
  sql`status = 'published' and ${sql.ref(deadlineColumn)} >= ${await today(ctx)}`;

export async function refuseAfter(ctx: BaseContext, deadline: Day): Promise<void> {
  if ((await today(ctx)) > deadline) throw conflict('deadline_passed', { date: formatDay(deadline) });
}
