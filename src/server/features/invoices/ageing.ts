import { sql } from 'kysely';
import { addDays, type Day } from '@domain/dates';
import { AGE_BAND_NAMES, AGE_BANDS, type Ageing } from '@domain/invoicing/balance';
import { invoices } from '@domain/resources/bills/invoices';
import type { Context } from '@server/context';
import { parseListQuery, type QueryString } from '@server/crud/list-query';
import { allOf } from '@server/crud/scope';
import type { Predicate } from '@server/db/tables';
import { today } from '@server/settings/settings';

interface DaysLate {
  from: number | null;
  to: number | null;
}

// A literal, so that both engines can use the partial index.
const IS_OWED: Predicate = sql`"outstandingCents" > 0`;

const isLateBy = ({ from, to }: DaysLate, day: Day): Predicate =>
  allOf([
    IS_OWED,
    ...(from === null ? [] : [sql<boolean>`"dueDate" <= ${addDays(day, -from)}`]),
    ...(to === null ? [] : [sql<boolean>`"dueDate" >= ${addDays(day, -to)}`]),
  ]);

const RANGES = { outstanding: { from: null, to: null }, overdue: { from: 1, to: null }, ...AGE_BANDS };

export const OWED_VIEWS = Object.fromEntries(
  Object.entries(RANGES).map(([name, range]) => [
    name,
    async (ctx: Context) => isLateBy(range, await today(ctx)),
  ]),
);

/** What is owed in each band, over the invoices that the list's filters select. */
export async function readAgeing(ctx: Context, query: QueryString): Promise<Ageing> {
  const { where } = await parseListQuery(ctx, invoices, query);
  const day = await today(ctx);
  const cases = AGE_BAND_NAMES.map(
    (band) => sql`when ${isLateBy(AGE_BANDS[band], day)} then ${sql.lit(band)}`,
  );
  const rows = await ctx.db
    .selectFrom('invoices')
    .select([
      sql<string>`case ${sql.join(cases, sql` `)} end`.as('band'),
      sql<number>`count(*)`.as('count'),
      sql<number>`sum("outstandingCents")`.as('outstandingCents'),
    ])
    .where(allOf([IS_OWED, where]))
    .groupBy('band')
    .execute();
  return AGE_BAND_NAMES.map((band) => ({
    count: 0,
    outstandingCents: 0,
    ...rows.find((row) => row.band === band),
    band,
  }));
}
