import { sql, type RawBuilder } from 'kysely';
import { invoices, ISSUED } from '@modules/invoices';
import { IN_FORCE, payrolls } from '@modules/payrolls';
import type { Day } from '@platform/domain/dates';
import { firstDayOf, lastDayOf, monthOf, shiftMonth, type Month } from '@platform/domain/months';
import { sum } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { isOneOf, readScope } from '@platform/server/crud/scope';
import { PAYMENTS_PATH, SERIES, type Amounts, type Series, type Trend } from '../domain/homepage';
import { listPath, readFigure } from './figures';
import { paymentsBetween } from './payments';

const MONTHS_SHOWN = 12;

/** Each sums one series between two days. Correctives are negative, so they net out in the month of their issue. */
const SUMS: Record<Series, (ctx: Context, from: Day, to: Day) => RawBuilder<unknown>> = {
  invoiced: ({ actor }, from, to) => sql`select sum("totalCents") from invoices
    where date between ${from} and ${to} and status not in ('draft', 'annulled') and ${readScope(actor.ability, invoices)}`,
  collected: (ctx, from, to) => sql`select sum(payment."amountCents") ${paymentsBetween(ctx, from, to)}`,
  labour: ({ actor }, from, to) => sql`select sum("companyCostCents") from payrolls
    where date between ${from} and ${to} and ${isOneOf('status', IN_FORCE)} and ${readScope(actor.ability, payrolls)}`,
};

function amountsOf(first: Month, last: Month, cents: (series: Series) => number): Amounts {
  const [from, to] = [firstDayOf(first), lastDayOf(last)];
  const period = { date_gte: from, date_lte: to };
  return {
    invoiced: { cents: cents('invoiced'), path: listPath(invoices.path, { status: [...ISSUED], ...period }) },
    collected: { cents: cents('collected'), path: listPath(PAYMENTS_PATH, { from, to }) },
    labour: { cents: cents('labour'), path: listPath(payrolls.path, { view: 'in_force', ...period }) },
  };
}

/** A month is a range of an index, which spares the database the sort that grouping by month would need. */
async function readMonth(ctx: Context, month: Month): Promise<Trend['months'][number]> {
  const columns = SERIES.map(
    (series) => sql`(${SUMS[series](ctx, firstDayOf(month), lastDayOf(month))}) as ${sql.ref(series)}`,
  );
  const { rows } = await sql<Record<Series, number | null>>`select ${sql.join(columns)}`.execute(ctx.db);
  return { month, ...amountsOf(month, month, (series) => rows[0]?.[series] ?? 0) };
}

export async function readTrend(ctx: Context, day: Day): Promise<Trend> {
  const last = monthOf(day);
  const first = shiftMonth(last, 1 - MONTHS_SHOWN);
  const months: Trend['months'] = [];
  for (let month = first; month <= last; month = shiftMonth(month, 1))
    months.push(await readMonth(ctx, month));
  return {
    months,
    totals: amountsOf(first, last, (series) => sum(months.map((month) => month[series].cents))),
    outstanding: await readFigure(ctx, {
      name: 'outstanding',
      resource: invoices,
      filters: { view: 'outstanding' },
      sums: 'outstandingCents',
    }),
  };
}
