import { contacts } from '@modules/contacts';
import { invoiceTotals, lineAmount, summaryLines } from '@modules/invoices';
import { projects } from '@modules/projects';
import { formatDay } from '@platform/domain/dates';
import { formatMoney, formatNumber, type Cents } from '@platform/domain/numbers';
import { organisation } from '@platform/domain/organisation';
import type { Labelled } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { presentOne } from '@platform/server/crud/read-records';
import type { Attachment } from '@platform/server/files/files';
import { heading, letterhead, partyBlock, ruledTable } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { loadSettings, readerOf } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { quotes, type Quote } from '../resource';

/** Each line and then each total, as a text and an amount. The PDF and the customer's page both print these. */
export async function quoteRows(
  ctx: Context,
  row: Quote,
): Promise<{ text: string; amount: string; isTotal?: boolean }[]> {
  const reader = await readerOf(ctx);
  const money = (cents: Cents): string => formatMoney(cents, ctx.locale);
  const { lines } = await presentOne(ctx, quotes, row);
  return [
    ...lines.map((line) => {
      const { date, startTime, description, quantity, unitPriceCents } = line;
      const times = quantity !== 1 && `${formatNumber(quantity, ctx.locale)} × ${money(unitPriceCents)}`;
      const parts = [
        date && formatDay(date),
        startTime,
        description,
        (line as Labelled).labels?.venueId,
        times,
      ];
      return { text: parts.filter(Boolean).join(' · '), amount: money(lineAmount(line)) };
    }),
    ...summaryLines(reader, invoiceTotals(lines), 0).map(({ label, cents, isTotal }) => ({
      text: isTotal ? reader.t('quotes.fields.totalCents') : label,
      amount: money(cents),
      isTotal: true,
    })),
  ];
}

/** Who performs, which a quote's own words often leave out. */
export const loadProjectName = async (ctx: Context, { projectId }: Quote): Promise<string> =>
  (await getRowUnchecked(ctx, projects, projectId)).name;

export async function quotePdf(ctx: Context, quote: Quote): Promise<Attachment> {
  const t = translator(ctx.locale);
  const own = await loadSettings(ctx, organisation);
  const producer = await getRowUnchecked(ctx, contacts, quote.producerId);
  // A member reads the producer's name, but not the contact.
  const customer = ctx.actor.role === 'user' ? { name: producer.name } : producer;
  const rows = await quoteRows(ctx, quote);
  return renderPdf(ctx, {
    title: `${t('quotes.one')} ${quote.code}`,
    content: [
      await letterhead(ctx, t('quotes.one'), `${quote.code} · ${formatDay(quote.date ?? '')}`),
      {
        columnGap: 24,
        columns: [partyBlock(t('organisation.title'), own), partyBlock(t('fields.producerId'), customer)],
      },
      heading(`${await loadProjectName(ctx, quote)} · ${quote.concept}`),
      ruledTable(
        [
          { title: t('fields.description'), width: 390 },
          { title: t('invoices.fields.amountCents'), width: 93, numeric: true },
        ],
        rows.map(({ text, amount, isTotal: bold }) => [
          { text, bold },
          { text: amount, bold },
        ]),
      ),
      { text: t('quotes.validity', { date: formatDay(quote.validUntil ?? '') }), marginTop: 14 },
      quote.conditions ? [heading(t('quotes.fields.conditions')), quote.conditions] : [],
    ],
  });
}
