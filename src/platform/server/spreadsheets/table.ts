import { AppError } from '@platform/domain/errors';
import { MAX_IMPORT_ROWS } from '@platform/domain/spreadsheets/import-report';

/** Text is trimmed. A workbook's dates arrive as ISO text, its percentages as `21%`, and only its numbers as numbers. */
export type ReadCell = string | number;

/** A workbook's cell as its format shows it. */
export interface ShownCell {
  text: string;
  /** A number, to the decimals that are shown. */
  rounded?: ReadCell;
}

export interface TableRow {
  /** As a spreadsheet shows it. */
  number: number;
  cells: ReadCell[];
  /** For the cells that have a format. */
  shown?: (ShownCell | undefined)[];
}

/** A CSV file or one sheet of a workbook, without its empty rows. */
export interface Table {
  name: string;
  rows: TableRow[];
  /** A CSV file's separator. */
  separator?: string;
}

/** The header is looked for among this many rows. */
export const HEADER_SEARCH_ROWS = 30;
export const MAX_COLUMNS = 200;
/** Empty rows included: no spreadsheet program saves more. */
export const MAX_SHEET_ROWS = 1_048_576;
/** Among the rows that hold something. Those after the last one cost nothing to pass over. */
export const MAX_EMPTY_ROWS = 2 * MAX_IMPORT_ROWS;

export const tooManyRows = (): AppError =>
  new AppError(413, 'import_too_many_rows', { params: { max: MAX_IMPORT_ROWS } });

export const tooManyColumns = (): AppError =>
  new AppError(413, 'import_too_many_columns', { params: { max: MAX_COLUMNS } });

export const unreadable = (): AppError => new AppError(415, 'import_unreadable');

const EXCERPT_LENGTH = 80;

export const excerptOf = (cell: ReadCell = ''): string =>
  [...String(cell).slice(0, 2 * EXCERPT_LENGTH)].slice(0, EXCERPT_LENGTH).join('');

export const filledCells = ({ cells }: TableRow): ReadCell[] =>
  cells.filter((cell) => cell !== '' && cell !== undefined);

/** Text pasted from a web page brings spaces that cannot be seen. */
const tidy = (cell: ReadCell = ''): ReadCell =>
  typeof cell === 'number' || cell === ''
    ? cell
    : cell
        .replace(/[\u200b\u2060\ufeff]/g, '')
        .replace(/\u00a0/g, ' ')
        .replace(/\r\n?/g, '\n')
        .trim();

/** Refuses as soon as the table is past a limit, so that the rest of the file is never read. */
export function addRow(
  table: Table,
  number: number,
  read: (ReadCell | undefined)[],
  shown?: TableRow['shown'],
): void {
  if (number > MAX_SHEET_ROWS) throw tooManyRows();
  const cells = Array.from(read, tidy);
  cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
  if (cells.length > MAX_COLUMNS) throw tooManyColumns();
  if (cells.length > 0) table.rows.push({ number, cells, shown });
  if (table.rows.length > MAX_IMPORT_ROWS + HEADER_SEARCH_ROWS) throw tooManyRows();
}
