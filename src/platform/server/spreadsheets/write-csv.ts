import { stringify, type Options } from 'csv-stringify/sync';
import { formatDay } from '@platform/domain/dates';
import type { Locale } from '@platform/domain/locales';
import { centsToDecimalText } from '@platform/domain/numbers';
import { writeDecimal } from '@platform/domain/spreadsheets/cell-numbers';
import type { DecimalMark } from '@platform/domain/spreadsheets/import-report';
import type { Cell, ColumnType, Sheet } from './sheet';
import { eventLoopYielder } from '../yield-to-event-loop';

export const CSV_MEDIA_TYPE = 'text/csv; charset=utf-8';

const BATCH_ROWS = 200;

export const decimalMarkFor = (locale: Locale): DecimalMark => (locale === 'gb' ? 'point' : 'comma');

export function cellText(type: ColumnType, cell: Cell, mark: DecimalMark): string {
  if (cell === null || cell === undefined) return '';
  if (type === 'text') return String(cell);
  if (type === 'date') return formatDay(String(cell));
  // Without its sign, the import would take a rate under 1% for a fraction.
  if (type === 'percent' && Number(cell) > 0 && Number(cell) < 1)
    return `${writeDecimal(String(cell), mark)}%`;
  return writeDecimal(type === 'money' ? centsToDecimalText(Number(cell)) : String(cell), mark);
}

/** An apostrophe keeps a spreadsheet from running the text as a formula. The import takes it off again. */
const guarded = (text: string): string => (/^'*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text);

/** As Excel expects it in the reader's language: semicolons go with decimal commas. */
export async function* writeCsv({ columns, rows }: Sheet, locale: Locale): AsyncGenerator<string> {
  const mark = decimalMarkFor(locale);
  const options: Options = {
    delimiter: mark === 'comma' ? ';' : ',',
    record_delimiter: 'windows',
    // Whichever separator the program that opens it assumes. A decimal comma needs no quotes.
    quoted_match: /[;\t\r\n]|,(?!\d+%?$)/,
  };
  const yieldToEventLoop = eventLoopYielder();
  const batch: string[][] = [];
  yield stringify([columns.map(({ header }) => guarded(header))], { ...options, bom: true });
  for await (const cells of rows) {
    const texts = columns.map(({ type }, index) => {
      const text = cellText(type, cells[index], mark);
      return type === 'text' ? guarded(text) : text;
    });
    if (batch.push(texts) === BATCH_ROWS) yield stringify(batch.splice(0), options);
    await yieldToEventLoop();
  }
  yield stringify(batch, options);
}
