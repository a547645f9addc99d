import type { Content } from 'pdfmake/interfaces';
import { formatDay } from '@platform/domain/dates';
import { formatMoney, sum, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { heading, namedLetterhead, note, ruledTable } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import type { Finances, Margin } from '../domain/finances';

/** For the assembly. */
export async function financesPdf(
  ctx: Context,
  { year, positions, months, projects, customers, forecast }: Finances,
): Promise<Attachment> {
  const t = translator(ctx.locale);
  const table = (title: string, headers: string[], rows: [string, ...Cents[]][]): Content => [
    heading(title),
    ruledTable(
      [{ title: '', width: '*' }, ...headers.map((header) => ({ title: header, width: 90, numeric: true }))],
      rows.map(([label, ...amounts]) => [label, ...amounts.map((cents) => formatMoney(cents, ctx.locale))]),
    ),
  ];
  const margins = (title: string, rows: Margin[]): Content =>
    table(
      title,
      [t('books.income'), t('books.costs'), t('finances.margin')],
      rows.map((row) => [
        row.name ?? t('finances.none'),
        row.incomeCents,
        row.costCents,
        row.incomeCents - row.costCents,
      ]),
    );
  const day = formatDay(await today(ctx));
  return renderPdf(ctx, {
    title: `${t('finances.report')} ${year}`,
    content: [
      await namedLetterhead(ctx, t('finances.report'), String(year)),
      table(
        day,
        [t('fields.amountCents')],
        positions.map(({ name, cents }) => [t(`finances.positions.${name}`), cents]),
      ),
      table(
        t('finances.byMonth'),
        [String(year), String(year - 1)],
        [
          ...months.map(({ month, cents, lastYearCents }): [string, Cents, Cents] => [
            formatDay(month),
            cents,
            lastYearCents,
          ]),
          [
            t('fields.totalCents'),
            sum(months.map(({ cents }) => cents)),
            sum(months.map(({ lastYearCents }) => lastYearCents)),
          ],
        ],
      ),
      margins(t('finances.byProject'), projects),
      margins(t('finances.byCustomer'), customers),
      table(
        t('finances.forecast'),
        [t('finances.in'), t('finances.out'), t('finances.positions.cash')],
        forecast.map((week) => [formatDay(week.until), week.inCents, week.outCents, week.cashCents]),
      ),
      note(t('finances.forecastNote')),
    ],
  });
}
