import { sql } from 'kysely';
import { firstDayOf, lastDayOf, shiftMonth, type Month } from '@platform/domain/months';
import type { Period } from '@platform/domain/quarters';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked, peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { allOf, isOneOf } from '@platform/server/crud/scope';
import { inBatches } from '@platform/server/crud/storage';
import type { Predicate } from '@platform/server/db/tables';
import { eventLoopYielder } from '@platform/server/yield-to-event-loop';
import { IN_FORCE } from '../domain/lifecycle';
import { workMonthOf } from '../domain/period';
import { payrolls } from '../resource';
import type { Payslip } from './prepare-payslip';

/** A large office's month, read at once, would hold other requests for a quarter of a second. */
const PAYSLIPS_AT_A_TIME = 200;

/** The same day as `earnedOn`, in SQL. */
export const isEarnedWithin = ({ from, to }: Period): Predicate =>
  sql`case when "periodEnd" < date then "periodEnd" else date end between ${from} and ${to}`;

/** The payslips for work in these months, whatever day they are dated. Checks no access. */
export async function loadMonthPayslips(
  ctx: BaseContext,
  first: Month,
  last: Month,
  where: Predicate,
): Promise<Payslip[]> {
  const to = lastDayOf(last);
  // A period with no stated end may have begun the month before.
  const near = sql<boolean>`("periodEnd" between ${firstDayOf(first)} and ${to}
    or ("periodEnd" is null and coalesce("periodStart", date) between ${firstDayOf(shiftMonth(first, -1))} and ${to}))`;
  const yieldToEventLoop = eventLoopYielder();
  const found = await sql<{ id: number }>`select id from payrolls where ${near} and ${where}`.execute(ctx.db);
  const rows: Payslip[] = [];
  for (const ids of inBatches(
    found.rows.map(({ id }) => id).sort((a, b) => a - b),
    PAYSLIPS_AT_A_TIME,
  )) {
    await yieldToEventLoop();
    rows.push(...(await peekRowsUnchecked(ctx, payrolls, allOf([isOneOf('id', ids), where]))));
  }
  return rows.filter((payslip) => workMonthOf(payslip) >= first && workMonthOf(payslip) <= last);
}

/** The calculated payslips that the bureau's takes the place of, or would on being approved. */
export function loadOwnFigures(ctx: BaseContext, bureau: Payslip): Promise<Payslip[]> {
  if (bureau.status !== 'draft') return getRowsUnchecked(ctx, payrolls, { replacedById: bureau.id });
  const month = workMonthOf(bureau);
  const ours = [
    isOneOf('professionalId', [bureau.professionalId]),
    isOneOf('status', IN_FORCE),
    sql<boolean>`coalesce(method, '') <> 'adviser'`,
  ];
  return loadMonthPayslips(ctx, month, month, allOf(ours));
}
