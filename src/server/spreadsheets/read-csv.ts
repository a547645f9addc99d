import { pipeline } from 'node:stream/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { AppError } from '@domain/errors';
import { breather } from './breathe';
import { decodeText } from './decode-text';
import { addRow, HEADER_SEARCH_ROWS, type ReadCell, type Table } from './table';

const SEPARATORS = [';', ',', '\t', '|'];
const SEPARATOR_HINT = /^"?sep=([;,:|\t])"?[\r\n]+/i;
const MAX_ROW_CHARACTERS = 1024 * 1024;

/** How many of a row's cells are headers that the caller knows. */
export type HeaderScore = (cells: readonly ReadCell[]) => number;

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: delimiter !== '\t',
});

/** The one that yields the best header or, failing that, the most cells in the first rows. */
function separatorOf(start: string, score: HeaderScore): string {
  const ranked = SEPARATORS.map((separator) => {
    const rows = parseAtOnce(start, {
      ...optionsFor(separator),
      skip_records_with_error: true,
      skip_empty_lines: true,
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

export async function readCsv(content: Buffer, score: HeaderScore): Promise<Table> {
  const pieces = decodeText(content);
  const opening = String(pieces.next().value);
  const start = opening.replace(SEPARATOR_HINT, '');
  const separator = SEPARATOR_HINT.exec(opening)?.[1] ?? separatorOf(start, score);
  const table: Table = { name: '', rows: [], separator };
  const breathe = breather();
  let number = 0;
  let sinceLastRow = 0;
  const malformed = (): AppError => new AppError(400, 'import_open_quote', { params: { row: number + 1 } });

  async function* feed(): AsyncGenerator<string> {
    yield start;
    for (const piece of pieces) {
      if ((sinceLastRow += piece.length) > MAX_ROW_CHARACTERS) throw malformed();
      // Shorter still, as an empty line costs the parser far more than its one character.
      for (const part of piece.match(/[^]{1,1024}/gu) ?? []) {
        yield part;
        await breathe();
      }
    }
  }

  const parser = parse({
    ...optionsFor(separator),
    on_record(cells) {
      sinceLastRow = 0;
      addRow(table, ++number, cells.map(unguarded));
      return null;
    },
  });
  await pipeline(feed, parser.resume()).catch((error: unknown) => {
    throw error instanceof CsvError ? malformed() : error;
  });
  return table;
}
