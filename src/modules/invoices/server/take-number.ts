import { formatDay, yearOf, type Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { Warning } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { loadSettings, today } from '@platform/server/settings/settings';
import { codeIn, numberIn, partsAround } from '../domain/code-format';
import { formatOfSeries } from '../domain/series';
import { billing } from '../settings';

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
async function withRecorded(ctx: BaseContext, format: string, year: number, counter: Last): Promise<Last> {
  const recorded = await ctx.db
    .selectFrom('invoices')
    .select(['code', 'date'])
    // A range of the index on codes, past what the counter knows. The colon sorts just after the digits.
    .where('code', '>', codeIn(format, year, counter.lastNumber))
    .where('code', '<', `${partsAround(format, year)[0]}:`)
    .where((eb) => eb('number', 'is', null).or('number', '>', counter.lastNumber))
    .$narrowType<{ code: string; date: Day }>()
    .execute();
  let { lastNumber, lastDate } = counter;
  for (const { code, date } of recorded) {
    const number = numberIn(format, year, code);
    if (number === undefined) continue;
    lastNumber = Math.max(lastNumber, number);
    if (date > lastDate) lastDate = date;
  }
  return { lastNumber, lastDate };
}

async function nextAfter(
  ctx: BaseContext,
  series: string,
  year: number,
  counter: Last,
): Promise<Last & { number: number; code: string }> {
  const format = formatOfSeries(await loadSettings(ctx, billing), series);
  const last = await withRecorded(ctx, format, year, counter);
  // Codes sort as text, so that range can miss a longer one.
  let number = last.lastNumber + 1;
  while (await isCodeTaken(ctx, codeIn(format, year, number))) number += 1;
  return { ...last, number, code: codeIn(format, year, number) };
}

/** The code that an invoice of the series would get today. It takes no number. */
export async function loadNextCode(ctx: BaseContext, series: string): Promise<string> {
  const year = yearOf(await today(ctx));
  const counter = await ctx.db
    .selectFrom('invoice_counters')
    .selectAll()
    .where((eb) => eb.and({ series, year }))
    .executeTakeFirst();
  return (await nextAfter(ctx, series, year, counter ?? { lastNumber: 0, lastDate: '' })).code;
}

/** Likely a mistyped year. It is no refusal: December is still being billed in January, and each year numbers apart. */
export async function earlierYear(ctx: BaseContext, series: string, date: Day): Promise<Warning[]> {
  const [year, thisYear] = [yearOf(date), yearOf(await today(ctx))];
  if (year >= thisYear) return [];
  const latest = await ctx.db
    .selectFrom('invoices')
    .select('code')
    .where('date', '>=', `${year + 1}-01-01`)
    .where('status', '<>', 'draft')
    .where((eb) => eb('series', '=', series).or('code', 'like', `${series}____-%`))
    .orderBy('date', 'desc')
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
  const { number, code, lastDate } = await nextAfter(ctx, series, year, counter);
  if (date < lastDate) throw invalid({ date: 'before_last_of_series' }, { date: formatDay(lastDate) });
  await ctx.db
    .updateTable('invoice_counters')
    .set({ lastNumber: number, lastDate: date })
    .where('series', '=', series)
    .where('year', '=', year)
    .execute();
  return { number, code };
}
