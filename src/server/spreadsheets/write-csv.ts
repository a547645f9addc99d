import { formatDay } from '@domain/dates';
import type { Locale } from '@domain/locales';
import { centsToDecimalText } from '@domain/numbers';
import { writeDecimal } from '@domain/spreadsheets/cell-numbers';
import type { DecimalMark } from '@domain/spreadsheets/import-report';
import { breather } from './breathe';
import type { Cell, ColumnType, Sheet } from './sheet';

export const CSV_MEDIA_TYPE = 'text/csv; charset=utf-8';

/** Without it Excel reads the file as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';
const CHUNK_CHARACTERS = 64 * 1024;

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

const quoted = (text: string): string =>
  /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

/** As Excel expects it in the reader's language: semicolons go with decimal commas. */
export async function* writeCsv({ columns, rows }: Sheet, locale: Locale): AsyncGenerator<string> {
  const mark = decimalMarkFor(locale);
  const line = (texts: string[]): string => `${texts.join(mark === 'comma' ? ';' : ',')}\r\n`;
  const breathe = breather();
  let chunk = BYTE_ORDER_MARK + line(columns.map(({ header }) => quoted(guarded(header))));
  for await (const cells of rows) {
    chunk += line(
      columns.map(({ type }, index) => {
        const text = cellText(type, cells[index], mark);
        return type === 'text' ? quoted(guarded(text)) : text;
      }),
    );
    await breathe();
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
