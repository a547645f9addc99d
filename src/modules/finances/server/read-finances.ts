import { sql, type RawBuilder } from 'kysely';
import { journalPath } from '@modules/ledger';
import { journalWhere, requireBooks, sumJournal } from '@modules/ledger/server';
import { addDays, yearOf, type Day } from '@platform/domain/dates';
import { firstDayOf, lastDayOf, shiftMonth, type Month } from '@platform/domain/months';
import { sum, type Cents } from '@platform/domain/numbers';
import { periodOfYear, type Period } from '@platform/domain/quarters';
import type { Context } from '@platform/server/context';
import type { Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import { FORECAST_DAYS, POSITIONS, type Finances, type Margin } from '../domain/finances';

async function readMargins(
  ctx: Context,
  key: 'projectId' | 'contactId',
  table: string,
  period: Period,
): Promise<Margin[]> {
  const column = sql.ref(`journal.${key}`);
  const { rows } = await sql<Margin>`
    select ${column} as id, (select label from ${sql.table(table)} where id = ${column}) as name,
      coalesce(sum(case when account >= '7' then -cents end), 0) as "incomeCents",
      coalesce(sum(case when account < '7' then cents end), 0) as "costCents"
    from journal where ${journalWhere({ ...period, result: true })} group by ${column}`.execute(ctx.db);
  return rows.sort((a, b) => b.incomeCents - a.incomeCents);
}

async function readMonths(ctx: Context, year: number): Promise<Finances['months']> {
  const resultOf = async (month: Month): Promise<Cents> =>
    0 - (await sumJournal(ctx, { from: firstDayOf(month), to: lastDayOf(month), result: true }));
  const months = [];
  for (let index = 0; index < 12; index += 1) {
    const month = shiftMonth(`${year}-01`, index);
    months.push({
      month,
      cents: await resultOf(month),
      lastYearCents: await resultOf(shiftMonth(month, -12)),
    });
  }
  return months;
}

async function readForecast(
  ctx: Context,
  day: Day,
  positions: Finances['positions'],
): Promise<Finances['forecast']> {
  const centsOf = (name: string): Cents => positions.find((each) => each.name === name)?.cents ?? 0;
  const dueIn = async (
    table: string,
    due: RawBuilder<unknown>,
    where: Predicate,
  ): Promise<{ day: Day; cents: Cents }[]> =>
    (
      await sql<{ day: Day; cents: Cents }>`
      select ${due} as day, sum("outstandingCents") as cents from ${sql.table(table)} where ${where} group by 1`.execute(
        ctx.db,
      )
    ).rows;
  const incoming = await dueIn(
    'invoices',
    sql`coalesce("promisedOn", "dueDate", date)`,
    sql`"outstandingCents" > 0`,
  );
  const outgoing = [
    ...(await dueIn(
      'purchases',
      sql`coalesce("dueDate", date)`,
      sql`"outstandingCents" <> 0 and "paidById" is null`,
    )),
    { day, cents: Math.max(0, -(await sumJournal(ctx, { purpose: 'pay,memberDebts' }))) },
    { day, cents: Math.max(0, centsOf('taxAgency')) + Math.max(0, centsOf('socialSecurity')) },
  ];
  let cashCents = centsOf('cash');
  let after = '';
  return Array.from({ length: Math.ceil(FORECAST_DAYS / 7) }, (_, week) => {
    const until = addDays(day, Math.min(FORECAST_DAYS, 7 * (week + 1)));
    const [inCents = 0, outCents = 0] = [incoming, outgoing].map((rows) =>
      sum(rows.filter((row) => row.day > after && row.day <= until).map(({ cents }) => cents)),
    );
    after = until;
    cashCents += inCents - outCents;
    return { until, inCents, outCents, cashCents };
  });
}

export async function readFinances(ctx: Context, asked?: number): Promise<Finances> {
  requireBooks(ctx);
  const day = await today(ctx);
  const year = asked ?? yearOf(day);
  const period = periodOfYear(year);
  const positions = [];
  for (const [name, { purpose, sign }] of Object.entries(POSITIONS))
    positions.push({
      name,
      cents: sign * (await sumJournal(ctx, { purpose })) + 0,
      path: journalPath({ purpose }),
    });
  return {
    year,
    positions,
    months: await readMonths(ctx, year),
    projects: await readMargins(ctx, 'projectId', 'projects', period),
    customers: await readMargins(ctx, 'contactId', 'contacts', period),
    forecast: await readForecast(ctx, day, positions),
  };
}
