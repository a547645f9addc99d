/** Works out, before any row is read, which sheet holds the rows, where they start and what each column is. */
import { invalid } from '@platform/domain/errors';
import { fieldNamed } from '@platform/domain/fields';
import {
  MAX_IMPORT_ROWS,
  type ImportChoices,
  type ImportColumn,
  type ImportProblem,
} from '@platform/domain/spreadsheets/import-report';
import { readTables } from '../read-tables';
import {
  filledCells,
  HEADER_SEARCH_ROWS,
  tooManyRows,
  type ReadCell,
  type Table,
  type TableRow,
} from '../table';
import { columnProblems, mapColumns } from './columns';
import { footerLength } from './footer';
import { headerMatcher } from './headers';
import type { Importer } from './importer';

export interface Layout {
  sheets: string[];
  table: Table;
  headerRow: number;
  columns: ImportColumn[];
  rows: TableRow[];
  /** Totals, and notes under the last record. */
  footer: TableRow[];
  /** While there is any, no row can be read. */
  problems: ImportProblem[];
}

type Score = (cells: readonly ReadCell[]) => number;

/** A line drawn with dashes or the like. */
const isRule = ({ cells }: TableRow): boolean =>
  cells.every((cell) => /^(|[-=_*~`+|: ]{3,})$/.test(String(cell)));

/** A second line of the header, such as `(€)` under the amounts. */
const isUnits = (row: TableRow): boolean =>
  filledCells(row).every((cell) =>
    /^([([].{1,15}[)\]]|[-–—%#\p{Sc}]|eur(os)?|usd|kms?|d[ií]as|days|dd.mm.(aa|yy)+|(aaaa|yyyy).mm.dd)$/iu.test(
      String(cell),
    ),
  );

/** The first of the rows that name most fields or, where none names any, the first of the widest. */
function findHeader({ rows }: Table, score: Score): { row: TableRow; known: number } {
  const opening = rows.slice(0, HEADER_SEARCH_ROWS).map((row) => ({ row, known: score(row.cells) }));
  return opening.reduce((best, next) => {
    const wider = best.known === 0 && filledCells(next.row).length > filledCells(best.row).length;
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

export async function readLayout(
  importer: Importer,
  content: Buffer,
  choices: ImportChoices,
): Promise<Layout> {
  const chosen = [choices.mapping, choices.mappingByHeader].flatMap((mapping = {}) => Object.values(mapping));
  if (chosen.some((name) => name !== null && !fieldNamed(importer.fields, name)))
    throw invalid({ mapping: 'unknown_field' });
  const match = headerMatcher(importer);
  const score: Score = (cells) => new Set(cells.flatMap((cell) => match(cell)?.field ?? [])).size;
  const tables = await readTables(content, score, choices.encoding);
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
  const footer = rows.splice(rows.length - footerLength(importer.resource, rows, header.length));
  if (rows.length > MAX_IMPORT_ROWS) throw tooManyRows();

  const columns = mapColumns(importer, header, rows, match, choices);
  const subtotals = new Set(importer.subtotalsIn?.(rows, columns));
  const problems = [
    ...(candidates.length > 1 ? [{ code: 'import_several_sheets' }] : []),
    ...columnProblems(importer, columns, choices),
    ...(rows.length === 0 ? [{ code: 'import_no_rows' }] : []),
  ];
  return {
    sheets: tables.map(({ name }) => name),
    table,
    headerRow,
    columns,
    problems,
    rows: rows.filter((row) => !subtotals.has(row)),
    footer: [...subtotals, ...footer],
  };
}
