import { sql } from 'kysely';
import { addDays, type Day } from '@platform/domain/dates';
import { sum } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { parseListQuery, type QueryString } from '@platform/server/crud/list-query';
import { allOf, ALWAYS, anyOf, isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import { AGE_BAND_NAMES, AGE_BANDS, daysOverdue, type Ageing } from '../domain/balance';
import type { Debt } from '../domain/debts';
import { invoices } from '../resource';
import { readRaisedDebts } from './read-debts';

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

const owedWithin = (debts: Debt[], { from, to }: DaysLate, day: Day): number =>
  sum(
    debts.map((debt) => {
      const days = daysOverdue(debt, day);
      return days >= (from ?? 0) && days <= (to ?? Infinity) ? debt.outstandingCents : 0;
    }),
  );

const isNoneOf = (ids: number[]): Predicate => (ids.length > 0 ? sql`not ${isOneOf('id', ids)}` : ALWAYS);

/** An invoice with debts of several ages is in the view of each. */
async function owesWithin(ctx: Context, range: DaysLate): Promise<Predicate> {
  const day = await today(ctx);
  const raised = await readRaisedDebts(ctx);
  if (raised.size === 0) return isLateBy(range, day);
  const within = [...raised].filter(([, debts]) => owedWithin(debts, range, day) > 0).map(([id]) => id);
  const byOwnDate = allOf([isLateBy(range, day), isNoneOf([...raised.keys()])]);
  return allOf([IS_OWED, anyOf([byOwnDate, isOneOf('id', within)])]);
}

const RANGES = { outstanding: { from: null, to: null }, overdue: { from: 1, to: null }, ...AGE_BANDS };

export const OWED_VIEWS = Object.fromEntries(
  Object.entries(RANGES).map(([name, range]) => [name, (ctx: Context) => owesWithin(ctx, range)]),
);

/** What is owed in each band, over the invoices that the list's filters select. */
export async function readAgeing(ctx: Context, query: QueryString): Promise<Ageing> {
  const { where } = await parseListQuery(ctx, invoices, query);
  const day = await today(ctx);
  const raised = await readRaisedDebts(ctx);
  const raisedIds = [...raised.keys()];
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
    .where(allOf([IS_OWED, where, isNoneOf(raisedIds)]))
    .groupBy('band')
    .execute();
  const listed =
    raised.size > 0
      ? await ctx.db
          .selectFrom('invoices')
          .select('id')
          .where(allOf([where, isOneOf('id', raisedIds)]))
          .execute()
      : [];
  return AGE_BAND_NAMES.map((band) => {
    const { count = 0, outstandingCents = 0 } = rows.find((row) => row.band === band) ?? {};
    const parts = listed
      .map(({ id }) => owedWithin(raised.get(id) ?? [], AGE_BANDS[band], day))
      .filter((cents) => cents > 0);
    return { band, count: count + parts.length, outstandingCents: outstandingCents + sum(parts) };
  });
}
