import { formatDay, yearOf, type Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { Warning } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { today } from '@platform/server/settings/settings';
import { invoiceCode } from '../domain/series';

export async function isCodeTaken(ctx: BaseContext, code: string): Promise<boolean> {
  return Boolean(
    await ctx.db.selectFrom('invoices').select('id').where('code', '=', code).executeTakeFirst(),
  );
}

interface Last {
  lastNumber: number;
  lastDate: Day;
}

/** An office that moves in mid-year has recorded codes of the series as issued elsewhere, and perhaps not all. */
async function withRecorded(ctx: BaseContext, series: string, year: number, counter: Last): Promise<Last> {
  const recorded = await ctx.db
    .selectFrom('invoices')
    .select(['code', 'date'])
    // A range of the index on codes, past what the counter knows. The full stop sorts just after the dash.
    .where('code', '>', invoiceCode(series, year, counter.lastNumber))
    .where('code', '<', `${series}${year}.`)
    .where('number', 'is', null)
    .$narrowType<{ code: string; date: Day }>()
    .execute();
  let { lastNumber, lastDate } = counter;
  for (const { code, date } of recorded) {
    const digits = code.slice(`${series}${year}-`.length);
    if (!/^\d{1,6}$/.test(digits)) continue;
    lastNumber = Math.max(lastNumber, Number(digits));
    if (date > lastDate) lastDate = date;
  }
  return { lastNumber, lastDate };
}

/** Likely a mistyped year. It is no refusal: December is still being billed in January, and each year numbers apart. */
export async function earlierYear(ctx: BaseContext, series: string, date: Day): Promise<Warning[]> {
  const [year, thisYear] = [yearOf(date), yearOf(await today(ctx))];
  if (year >= thisYear) return [];
  const latest = await ctx.db
    .selectFrom('invoices')
    .select('code')
    .where('code', '>', `${series}${year + 1}`)
    .where('code', '<', `${series}${thisYear + 1}`)
    .where('code', 'like', `${series}____-%`)
    .orderBy('code', 'desc')
    .limit(1)
    .$narrowType<{ code: string }>()
    .executeTakeFirst();
  return latest ? [{ code: 'dated_in_earlier_year', params: { year, code: latest.code } }] : [];
}

/**
 * The next number of the series in that date's year. Its counter stays locked until the transaction
 * ends, so simultaneous issues take turns, and one that fails leaves no gap.
 */
export async function takeNumber(
  ctx: BaseContext,
  series: string,
  date: Day,
): Promise<{ number: number; code: string }> {
  const year = yearOf(date);
  const counter = await ctx.db
    .insertInto('invoice_counters')
    .values({ series, year, lastNumber: 0, lastDate: date })
    .onConflict((clash) => clash.columns(['series', 'year']).doUpdateSet({ year }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const { lastNumber, lastDate } = await withRecorded(ctx, series, year, counter);
  if (date < lastDate) throw invalid({ date: 'before_last_of_series' }, { date: formatDay(lastDate) });

  // Codes sort as text, so the range above can miss one of five digits.
  let number = lastNumber + 1;
  while (await isCodeTaken(ctx, invoiceCode(series, year, number))) number += 1;
  await ctx.db
    .updateTable('invoice_counters')
    .set({ lastNumber: number, lastDate: date })
    .where('series', '=', series)
    .where('year', '=', year)
    .execute();
  return { number, code: invoiceCode(series, year, number) };
}
