import { sql } from 'kysely';
import { invoiceCode, invoiceTotals, VAT_RATES } from '@modules/invoices';
import { addDays, yearOf, type Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { MAX_CENTS } from '@platform/domain/limits';
import type { BaseContext } from '@platform/server/context';
import { loadSettings, today } from '@platform/server/settings/settings';
import { quotes, type Quote } from '../resource';
import { quoting } from '../settings';

declare module '@platform/server/db/tables' {
  interface Tables {
    quote_counters: { year: number; lastNumber: number };
  }
}

type QuoteValues = Values<typeof quotes.fields>;

async function takeCode(ctx: BaseContext, date: Day): Promise<string> {
  const year = yearOf(date);
  const { lastNumber } = await ctx.db
    .insertInto('quote_counters')
    .values({ year, lastNumber: 1 })
    .onConflict((clash) =>
      clash.column('year').doUpdateSet({ lastNumber: sql`quote_counters."lastNumber" + 1` }),
    )
    .returning('lastNumber')
    .executeTakeFirstOrThrow();
  return invoiceCode('P', year, lastNumber);
}

export async function prepareQuote(
  ctx: BaseContext,
  next: QuoteValues,
  previous?: Quote,
): Promise<Partial<QuoteValues>> {
  if (!next.lines.some(({ date }) => date)) throw invalid({ 'lines.0.date': 'quote_needs_a_date' });
  const odd = next.lines.findIndex(
    ({ vatRate, exemption }) => !exemption && !VAT_RATES.some((rate) => rate === vatRate),
  );
  if (odd >= 0) throw invalid({ [`lines.${odd}.vatRate`]: 'unknown_vat_rate' });
  const { taxBaseCents, vatCents, totalCents } = invoiceTotals(next.lines);
  if (totalCents > MAX_CENTS) throw invalid({ lines: 'invoice_amount_too_large' });
  const { validDays, conditions } = await loadSettings(ctx, quoting);
  const date = next.date ?? (await today(ctx));
  return {
    taxBaseCents,
    vatCents,
    totalCents,
    date,
    validUntil: next.validUntil ?? addDays(date, validDays),
    ...(!previous && { code: await takeCode(ctx, date), conditions: next.conditions ?? conditions }),
  };
}
