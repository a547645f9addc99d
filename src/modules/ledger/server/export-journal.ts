import type { TFunction } from 'i18next';
import { z } from 'zod';
import { AppError } from '@platform/domain/errors';
import { centsToDecimalText, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { asciiLine, compactDay, fixedRecord, type FixedField } from '@platform/server/fixed-width';
import { boundedMemo } from '@platform/server/memoise';
import { loadSettings } from '@platform/server/settings/settings';
import type { Cell, SheetColumn } from '@platform/server/spreadsheets/sheet';
import { writeXlsx, XLSX_MEDIA_TYPE } from '@platform/server/spreadsheets/write-xlsx';
import { eventLoopYielder } from '@platform/server/yield-to-event-loop';
import { translator } from '@platform/server/texts';
import type { JournalPage } from '../domain/journal';
import { ledger, type ChartOfAccounts } from '../settings';
import { accountName, journalWhere, loadJournalLines, PERIOD_QUERY, readJournal } from './read-journal';

export const EXPORT_QUERY = PERIOD_QUERY.extend({ format: z.enum(['xlsx', 'hledger', 'a3', 'contaplus']) });

const MAX_EXPORTED_LINES = 200_000;

type Line = JournalPage['lines'][number];

/** A line with its entry's number in this export, and its place there. */
type Numbered = Line & { entry: number; isFirst: boolean; isLast: boolean };

/** A day at a time, so that other requests are served in between. No entry spans two days. */
async function* numberLines(ctx: Context, period: z.output<typeof PERIOD_QUERY>): AsyncGenerator<Numbered> {
  const days = ctx.db.selectFrom('journal').select('date').distinct().where(journalWhere(period));
  let entry = 0;
  for (const { date } of await days.orderBy('date').execute()) {
    const lines = await loadJournalLines(ctx, { from: date, to: date });
    for (const [index, line] of lines.entries()) {
      const [isFirst, isLast] = [line.position === 0, (lines[index + 1]?.position ?? 0) === 0];
      yield Object.assign(line, { entry: isFirst ? ++entry : entry, isFirst, isLast });
    }
  }
}

const amount = (cents: Cents): string => centsToDecimalText(Math.max(0, cents));

/** SUENLACE.DAT, format 5, with every line as a plain entry line (record type 0). */
function a3Line(chart: ChartOfAccounts, name: string, line: Numbered): string {
  const notFirst = line.isLast ? 'U' : 'M';
  return fixedRecord(
    510,
    [
      { at: 1, length: 1, value: '5' },
      { at: 2, length: 5, value: String(chart.a3Company), fill: '0' },
      { at: 7, length: 8, value: compactDay(line.date) },
      { at: 15, length: 1, value: '0' },
      { at: 16, length: 12, value: line.account.padEnd(chart.exportDigits, '0') },
      { at: 28, length: 30, value: asciiLine(name), clip: true },
      { at: 58, length: 1, value: line.cents > 0 ? 'D' : 'H' },
      { at: 59, length: 10, value: String(line.entry) },
      { at: 69, length: 1, value: line.isFirst ? 'I' : notFirst },
      { at: 70, length: 30, value: asciiLine(line.concept), clip: true },
      { at: 100, length: 1, value: '+' },
      { at: 101, length: 13, value: amount(Math.abs(line.cents)), fill: '0' },
      { at: 509, length: 2, value: 'EN' },
    ],
    line.concept,
  );
}

/** XDiario.txt, up to its field NoConv. The amounts in pesetas and in other currencies are zero. */
function contaPlusLine(chart: ChartOfAccounts, line: Numbered): string {
  const number = (at: number, length: number, value: string): FixedField => ({
    at,
    length,
    value,
    fill: ' ',
  });
  return fixedRecord(
    287,
    [
      number(1, 6, String(line.entry)),
      { at: 7, length: 8, value: compactDay(line.date) },
      { at: 15, length: 12, value: line.account.padEnd(chart.exportDigits, '0') },
      { at: 55, length: 25, value: asciiLine(line.concept), clip: true },
      ...[39, 80, 104, 179, 195, 222, 271].map((at) => number(at, 16, '0.00')),
      ...[120, 125].map((at) => number(at, 5, '0.00')),
      ...[
        number(96, 8, '0'),
        number(150, 6, '0'),
        number(156, 1, '0'),
        number(157, 6, '0'),
        number(163, 16, '0.000000'),
      ],
      { at: 238, length: 1, value: '2' },
      number(239, 16, amount(line.cents)),
      number(255, 16, amount(-line.cents)),
      { at: 287, length: 1, value: 'F' },
    ],
    line.concept,
  );
}

/** The entry's number comes first, so that nothing typed can be read as a status or a code. */
function hledgerLine({ isFirst, entry, date, concept, account, cents }: Numbered): string {
  const heading = isFirst ? `\n${date} (${entry}) ${concept.replace(/[\s;|]+/g, ' ')}\n` : '';
  return `${heading}    ${account}  ${centsToDecimalText(cents)} EUR`;
}

function workbook(
  t: TFunction,
  lines: AsyncIterable<Numbered>,
  nameOf: (line: Line) => string,
): Promise<Buffer> {
  const columns: SheetColumn[] = [
    { header: t('entries.one'), type: 'number' },
    { header: t('fields.date'), type: 'date' },
    ...['account', 'name', 'concept', 'contactId'].map((name): SheetColumn => ({
      header: t(`fields.${name}`),
      type: 'text',
      width: name === 'account' ? 12 : 36,
    })),
    { header: t('fields.debitCents'), type: 'money' },
    { header: t('fields.creditCents'), type: 'money' },
  ];
  async function* rows(): AsyncGenerator<Cell[]> {
    for await (const line of lines) {
      const { entry, date, account, concept, party, cents } = line;
      yield [entry, date, account, nameOf(line), concept, party, Math.max(0, cents), Math.max(0, -cents)];
    }
  }
  return writeXlsx([{ name: t('books.journal'), columns, rows: rows() }]);
}

export async function exportJournal(
  ctx: Context,
  { format, ...period }: z.output<typeof EXPORT_QUERY>,
): Promise<Attachment> {
  if ((await readJournal(ctx, { ...period, page: 1 })).total > MAX_EXPORTED_LINES)
    throw new AppError(413, 'export_too_many_rows', { params: { max: MAX_EXPORTED_LINES } });
  const t = translator(ctx.locale);
  const chart = await loadSettings(ctx, ledger);
  const lines = numberLines(ctx, period);
  const names = boundedMemo<string>(Infinity);
  const nameOf = ({ account }: Line): string => names(account, () => accountName(t, chart, account));
  async function text(name: string, write: (line: Numbered) => string, end: string): Promise<Attachment> {
    const rows: string[] = [];
    const yieldToEventLoop = eventLoopYielder();
    for await (const line of lines) {
      rows.push(write(line) + end);
      await yieldToEventLoop();
    }
    return { name, mediaType: 'text/plain; charset=utf-8', content: Buffer.from(rows.join('')) };
  }
  if (format === 'a3') return text('SUENLACE.DAT', (line) => a3Line(chart, nameOf(line), line), '\r\n');
  if (format === 'contaplus') return text('XDiario.txt', (line) => contaPlusLine(chart, line), '\r\n');
  if (format === 'hledger') return text('tramoia.journal', hledgerLine, '\n');
  return {
    name: `${t('books.journal')}.xlsx`,
    mediaType: XLSX_MEDIA_TYPE,
    content: await workbook(t, lines, nameOf),
  };
}
