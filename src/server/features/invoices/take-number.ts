import { formatDay, type Day } from '@domain/dates';
import { invalid } from '@domain/errors';
import { invoiceCode } from '@domain/invoicing/series';
import type { BaseContext } from '@server/context';

export async function isCodeTaken(ctx: BaseContext, code: string): Promise<boolean> {
  return Boolean(
    await ctx.db.selectFrom('invoices').select('id').where('code', '=', code).executeTakeFirst(),
  );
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
  const year = Number(date.slice(0, 4));
  const { lastNumber, lastDate } = await ctx.db
    .insertInto('invoice_counters')
    .values({ series, year, lastNumber: 0, lastDate: date })
    .onConflict((clash) => clash.columns(['series', 'year']).doUpdateSet({ year }))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (date < lastDate) throw invalid({ date: 'before_last_of_series' }, { date: formatDay(lastDate) });

  // An office that moves in mid-year has recorded the first codes of the series as issued elsewhere.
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
