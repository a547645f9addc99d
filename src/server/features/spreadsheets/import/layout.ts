/** Works out, before any row is read, which sheet holds the rows, where they start and what each column is. */
import { invalid } from '@domain/errors';
import { fieldNamed } from '@domain/fields';
import { columnLetter, MAX_IMPORT_ROWS } from '@domain/spreadsheets/import-report';
import type { ImportChoices, ImportColumn, ImportProblem } from '@domain/spreadsheets/import-report';
import { readTables } from '@server/spreadsheets/read-tables';
import { HEADER_SEARCH_ROWS, tooManyRows } from '@server/spreadsheets/table';
import type { ReadCell, Table, TableRow } from '@server/spreadsheets/table';
import { headerMatcher, wordKey, type MatchHeader } from './headers';
import type { Importer } from './importers';

export interface Layout {
  sheets: string[];
  table: Table;
  headerRow: number;
  columns: ImportColumn[];
  rows: TableRow[];
  /** Totals and notes under the last record. */
  footer: TableRow[];
  /** While there is any, no row can be read. */
  problems: ImportProblem[];
}

type Score = (cells: readonly ReadCell[]) => number;

const SAMPLE_LENGTH = 80;
const LONGEST_FOOTER = 5;
const TOTAL = /^(sub|gran|grand)?(total(es|s)?|totais|suma|sum)(general|xeral)?\d*$/;

export const excerptOf = (cell: ReadCell = ''): string =>
  [...String(cell).slice(0, 2 * SAMPLE_LENGTH)].slice(0, SAMPLE_LENGTH).join('');

const filled = (row: TableRow): ReadCell[] => row.cells.filter((cell) => cell !== '' && cell !== undefined);

/** A line drawn with dashes or the like. */
const isRule = ({ cells }: TableRow): boolean =>
  cells.every((cell) => /^(|[-=_*~`+|: ]{3,})$/.test(String(cell)));

/** A second line of the header, such as `(€)` under the amounts. */
const isUnits = (row: TableRow): boolean =>
  filled(row).every((cell) => /^([([].{1,15}[)\]]|[-€%]|eur(os)?|km)$/i.test(String(cell)));

/** The first of the rows that name most fields or, where none names any, the first of the widest. */
function findHeader({ rows }: Table, score: Score): { row: TableRow; known: number } {
  const opening = rows.slice(0, HEADER_SEARCH_ROWS).map((row) => ({ row, known: score(row.cells) }));
  return opening.reduce((best, next) => {
    const wider = best.known === 0 && filled(next.row).length > filled(best.row).length;
    return next.known > best.known || wider ? next : best;
  });
}

/** The sheets that look most like the resource's rows, the likeliest first. */
function likelySheets(tables: Table[], score: Score): Table[] {
  const scored = tables.map((table) => ({ table, known: findHeader(table, score).known }));
  const best = Math.max(...scored.map(({ known }) => known));
  return scored
    .filter(({ known }) => known === best || (known >= 2 && known * 2 > best))
    .sort((a, b) => b.known - a.known)
    .map(({ table }) => table);
}

/** Closing rows that add up, or notes of one cell that an empty row sets apart from a table of several columns. */
function footerLength(rows: TableRow[], width: number): number {
  const tail = rows.slice(1).slice(-LONGEST_FOOTER);
  const isTotal = (row: TableRow): boolean => {
    const [first, ...rest] = filled(row);
    return TOTAL.test(wordKey(String(first))) && rest.every((cell) => /^[\d\s.,€%()-]+$/.test(String(cell)));
  };
  const isNote = (row: TableRow): boolean =>
    width > 2 && row.cells.length === 1 && /[:\d]|^[*#]|\.$/.test(String(row.cells[0]));
  const start = tail.findIndex((row, index) => {
    const apart = row.number > (rows.at(index - tail.length - 1)?.number ?? 0) + 1;
    const rest = tail.slice(index + 1);
    return (isTotal(row) || (apart && isNote(row))) && rest.every((next) => isTotal(next) || isNote(next));
  });
  return start < 0 ? 0 : tail.length - start;
}

function mapColumns(
  header: readonly ReadCell[],
  rows: TableRow[],
  match: MatchHeader,
  mapping: Record<string, string | null>,
): ImportColumn[] {
  const width = header.length || rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const matches = Array.from({ length: width }, (_, index) =>
    index in mapping ? { field: mapping[index] ?? null, rank: -1 } : match(header[index] ?? ''),
  );
  const opening = rows.slice(0, HEADER_SEARCH_ROWS);
  return matches.map((own, index) => {
    const outranked = matches.some((other) => own && other?.field === own.field && other.rank < own.rank);
    return {
      header: excerptOf(header[index]),
      field: outranked ? null : (own?.field ?? null),
      sample: excerptOf(opening.find(({ cells }) => (cells[index] ?? '') !== '')?.cells[index]),
    };
  });
}

function columnProblems({ fields }: Importer, columns: ImportColumn[]): ImportProblem[] {
  const given = columns.map(({ field }) => field);
  if (!given.some(Boolean)) return [{ code: 'import_no_known_columns' }];
  const repeated = given.flatMap((field, index) =>
    field && given.indexOf(field) < index
      ? { column: columnLetter(index), field, code: 'import_repeated_column' }
      : [],
  );
  const missing = Object.entries(fields)
    .filter(([name, field]) => field.required && !('default' in field) && !given.includes(name))
    .map(([field]) => ({ field, code: 'import_missing_column' }));
  return [...repeated, ...missing];
}

export async function readLayout(
  importer: Importer,
  content: Buffer,
  choices: ImportChoices,
): Promise<Layout> {
  const { mapping = {} } = choices;
  if (Object.values(mapping).some((name) => name !== null && !fieldNamed(importer.fields, name)))
    throw invalid({ mapping: 'unknown_field' });
  const match = headerMatcher(importer);
  const score: Score = (cells) => new Set(cells.flatMap((cell) => match(cell)?.field ?? [])).size;
  const tables = await readTables(content, score);
  const candidates = choices.sheet
    ? tables.filter(({ name }) => name === choices.sheet)
    : likelySheets(tables, score);
  const [table] = candidates;
  if (!table) throw invalid({ sheet: 'invalid_value' });

  const headerRow = choices.headerRow ?? findHeader(table, score).row.number;
  const header = table.rows.find(({ number }) => number === headerRow)?.cells ?? [];
  // A printed report repeats its header on each page.
  const isHeader = ({ cells }: TableRow): boolean =>
    cells.length === header.length && cells.every((cell, index) => cell === header[index]);
  const rows = table.rows.filter((row) => row.number > headerRow && !isHeader(row) && !isRule(row));
  if (rows[0] && isUnits(rows[0])) rows.shift();
  const footer = rows.splice(rows.length - footerLength(rows, header.length));
  if (rows.length > MAX_IMPORT_ROWS) throw tooManyRows();

  const columns = mapColumns(header, rows, match, mapping);
  const problems = [
    ...(candidates.length > 1 ? [{ code: 'import_several_sheets' }] : []),
    ...columnProblems(importer, columns),
    ...(rows.length === 0 ? [{ code: 'import_no_rows' }] : []),
  ];
  return { sheets: tables.map(({ name }) => name), table, headerRow, columns, rows, footer, problems };
}
