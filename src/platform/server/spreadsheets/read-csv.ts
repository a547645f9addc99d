import { pipeline } from 'node:stream/promises';
import { CsvError, parse, type Options, type Parser } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { AppError } from '@platform/domain/errors';
import {
  addRow,
  HEADER_SEARCH_ROWS,
  MAX_EMPTY_ROWS,
  MAX_SHEET_ROWS,
  tooManyRows,
  type ReadCell,
  type Table,
} from './table';
import { eventLoopYielder } from '../yield-to-event-loop';

const SEPARATORS = [';', ',', '\t', '|'];
const SEPARATOR_HINT = /^"?sep=([;,:|\t])"?[\r\n]+/i;
const MAX_ROW_CHARACTERS = 1024 * 1024;
const OPENING_CHARACTERS = 16 * 1024;

/** How many of a row's cells are headers that the caller knows. */
export type HeaderScore = (cells: readonly ReadCell[]) => number;

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: delimiter !== '\t',
});

/** The one that yields the best header or, failing that, the most cells in the first rows. */
function separatorOf(start: string, score: HeaderScore): string {
  const ranked = SEPARATORS.map((separator) => {
    const rows = parseAtOnce(start, {
      ...optionsFor(separator),
      skip_records_with_error: true,
      to: HEADER_SEARCH_ROWS,
    });
    const splitRows = rows.filter((cells) => cells.length > 1).length;
    return { separator, known: Math.max(0, ...rows.map(score)), splitRows };
  }).sort((a, b) => b.known - a.known || b.splitRows - a.splitRows);
  const [best] = ranked;
  // A header of one cell: the commas in the rows below it are part of their text.
  const isOneColumn = best?.known === 1 && ranked.every(({ known }) => known === 1);
  return (isOneColumn ? ranked.at(-1) : best)?.separator ?? ';';
}

/** Undoes the two ways of making a spreadsheet take a value as text: `'=1+1` and `="08001"`. */
const unguarded = (cell: string): string => cell.replace(/^'(?='*[=+\-@])/, '').replace(/^="([^"]*)"$/, '$1');

/** The parser is slow on rows that hold nothing, and Excel may write a million of them after the data. */
function withoutEmptyTail(text: string): string {
  let [lines, filled, end] = [0, 0, 0];
  for (const { 0: line, index } of text.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)) {
    if (++lines > MAX_SHEET_ROWS) throw tooManyRows();
    // A quotation mark alone may close a cell of several lines.
    if (!/[^\s;,|"]|(?<!")"(?:"")*(?!")/.test(line)) continue;
    if (lines - ++filled > MAX_EMPTY_ROWS) throw tooManyRows();
    end = index + line.length;
  }
  return text.slice(0, end);
}

export async function readCsv(whole: string, score: HeaderScore): Promise<Table> {
  const text = withoutEmptyTail(whole.replace(SEPARATOR_HINT, ''));
  const separator = SEPARATOR_HINT.exec(whole)?.[1] ?? separatorOf(text.slice(0, OPENING_CHARACTERS), score);
  const table: Table = { name: '', rows: [], separator };
  const yieldToEventLoop = eventLoopYielder();
  let records = 0;
  let sinceLastRow = 0;
  const nextRow = (): number => records + parser.info.empty_lines + 1;
  const malformed = (): AppError => new AppError(400, 'import_open_quote', { params: { row: nextRow() } });

  async function* feed(): AsyncGenerator<string> {
    for (const [piece] of text.matchAll(/[^]{1,1024}/gu)) {
      if ((sinceLastRow += piece.length) > MAX_ROW_CHARACTERS) throw malformed();
      yield piece;
      await yieldToEventLoop();
    }
  }

  const parser: Parser = parse({
    ...optionsFor(separator),
    on_record(cells) {
      addRow(table, nextRow(), cells.map(unguarded));
      records++;
      sinceLastRow = 0;
      return null;
    },
  });
  await pipeline(feed, parser.resume()).catch((error: unknown) => {
    throw error instanceof CsvError ? malformed() : error;
  });
  return table;
}
