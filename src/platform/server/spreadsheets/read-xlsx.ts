import { posix } from 'node:path';
import { AppError } from '@platform/domain/errors';
import { MAX_IMPORT_ROWS } from '@platform/domain/spreadsheets/import-report';
import { cellFormatOf, readFormattedNumber, readFormattedText, type CellFormat } from './cell-formats';
import {
  addRow,
  MAX_COLUMNS,
  MAX_EMPTY_ROWS,
  tooManyColumns,
  tooManyRows,
  unreadable,
  type ReadCell,
  type ShownCell,
  type Table,
  type TableRow,
} from './table';
import { unpackXlsx, visitXml, type Parts } from './unpack-xlsx';

interface Workbook {
  parts: Parts;
  strings: string[];
  formats: (CellFormat | undefined)[];
  epochShift: number;
}

/** A formula that was saved without its result. */
const NO_RESULT = '#N/A';
/** Excel itself holds about 250. */
const MAX_FORMATS = 2_000;
const DAYS_FROM_1900_TO_1904 = 1_462;
const MAX_WORKBOOK_ROWS = 4 * MAX_IMPORT_ROWS;

const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Formatting a whole column can leave a million empty rows. Those that state their place can be dropped unparsed. */
const withoutEmptyRows = (xml: string): string =>
  xml.replace(/<c r="\w+"[^<>]*\/>/g, '').replace(/<row r="\d+"[^<>]*(?:\/>|><\/row>)/g, '');

async function readFormats(parts: Parts): Promise<Workbook['formats']> {
  const codes = new Map<string | undefined, string | undefined>();
  const known = new Map<string | undefined, CellFormat | undefined>();
  const formats: Workbook['formats'] = [];
  let inCellStyles = false;
  await visitXml(parts, 'xl/styles.xml', {
    open(tag, { numFmtId, formatCode }) {
      if (tag === 'numFmt') codes.set(numFmtId, formatCode);
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag !== 'xf' || !inCellStyles) return;
      if (!known.has(numFmtId)) known.set(numFmtId, cellFormatOf(Number(numFmtId), codes.get(numFmtId)));
      if (known.size > MAX_FORMATS) throw unreadable();
      formats.push(known.get(numFmtId));
    },
    close: (tag) => (inCellStyles &&= tag !== 'cellXfs'),
  });
  return formats;
}

async function readStrings(parts: Parts): Promise<string[]> {
  const strings: string[] = [];
  let runs: string[] = [];
  await visitXml(parts, 'xl/sharedStrings.xml', {
    close(tag, text) {
      if (tag === 't') runs.push(text);
      // A guide to pronunciation, which is no part of the text.
      if (tag === 'rPh') runs.pop();
      if (tag !== 'si') return;
      strings.push(unescaped(runs.join('')));
      runs = [];
    },
  });
  return strings;
}

function cellOf(book: Workbook, type: string, style: number, value: string): [ReadCell, ShownCell?] {
  if (value === '') return [''];
  if (type === 'b') return [String(value === '1')];
  const format = book.formats[style];
  const number = Number(value);
  if (type === 'n' && Number.isFinite(number))
    return format ? readFormattedNumber(number, format, book.epochShift) : [Number(number.toPrecision(15))];
  const text = type === 's' ? (book.strings[Number(value)] ?? NO_RESULT) : unescaped(value);
  return format?.info.isText && type !== 'e' ? [text, readFormattedText(text, format)] : [text];
}

/** `C7` is column 2 of row 7. */
function placeOf(reference: string): { column: number; row: number } {
  const [, letters = '', row] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  if (!row) throw unreadable();
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, row: Number(row) };
}

/** A cell merged downwards shows its value on each of its rows, though only the first holds it. */
function fillMerged(table: Table, lastRows: Map<number, Map<number, number>>): void {
  const running = new Map<number, { first: TableRow; until: number }>();
  for (const row of table.rows) {
    for (const [column, { first, until }] of running) {
      if (row.number > until) running.delete(column);
      else if (!row.cells[column]) {
        row.cells[column] = first.cells[column] ?? '';
        (row.shown ??= [])[column] = first.shown?.[column];
      }
    }
    for (const [column, until] of lastRows.get(row.number) ?? [])
      if (row.cells[column]) running.set(column, { first: row, until });
  }
}

async function readSheet(book: Workbook, name: string, path: string): Promise<Table> {
  const table: Table = { name, rows: [] };
  const merged = new Map<number, Map<number, number>>();
  let cells: ReadCell[] = [];
  let shown: TableRow['shown'];
  let number = 0;
  let rowsSeen = 0;
  let cell = { column: -1, type: 'n', style: 0, value: '', unsolved: false };
  await visitXml(book.parts, path, {
    prune: withoutEmptyRows,
    open(tag, { r, t = 'n', s, ref = '' }) {
      if (tag === 'c') {
        const column = r ? placeOf(r).column : cell.column + 1;
        cell = { column, type: t, style: Number(s ?? 0), value: '', unsolved: false };
      } else if (tag === 'row') {
        number = Number(r) || number + 1;
        if (++rowsSeen - table.rows.length > MAX_EMPTY_ROWS) throw tooManyRows();
        cells = [];
        shown = undefined;
        cell.column = -1;
      } else if (tag === 'mergeCell') {
        const [from, to] = ref.split(':').map(placeOf);
        if (from && to && to.row > from.row)
          merged.set(from.row, (merged.get(from.row) ?? new Map<number, number>()).set(from.column, to.row));
      }
    },
    close(tag, text) {
      if (tag === 'f') cell.unsolved = true;
      else if (tag === 'v' || tag === 't') {
        cell.value += text;
        cell.unsolved &&= text === '' && cell.type !== 'str';
      } else if (tag === 'c') {
        const [value, asShown] = cell.unsolved
          ? [NO_RESULT]
          : cellOf(book, cell.type, cell.style, cell.value);
        if (value === '') return;
        if (cell.column >= MAX_COLUMNS) throw tooManyColumns();
        cells[cell.column] = value;
        if (asShown) (shown ??= [])[cell.column] = asShown;
      } else if (tag === 'row') addRow(table, number, cells, shown);
    },
  });
  fillMerged(table, merged);
  return table;
}

async function readWorkbook(parts: Parts): Promise<Table[]> {
  const paths = new Map<string | undefined, string>();
  await visitXml(parts, 'xl/_rels/workbook.xml.rels', {
    open: (_, { Id, Target = '' }) => paths.set(Id, posix.resolve('/xl', Target).slice(1)),
  });
  const sheets = new Map<string, string>();
  let epochShift = 0;
  await visitXml(parts, 'xl/workbook.xml', {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (date1904 === '1' || date1904 === 'true') epochShift = DAYS_FROM_1900_TO_1904;
      const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
      if (tag === 'sheet' && state === 'visible' && path) sheets.set(path, name);
    },
  });
  if (sheets.size === 0) throw unreadable();
  const book = { parts, epochShift, strings: await readStrings(parts), formats: await readFormats(parts) };
  const tables: Table[] = [];
  let rows = 0;
  for (const [path, name] of sheets) {
    const table = await readSheet(book, name, path);
    if ((rows += table.rows.length) > MAX_WORKBOOK_ROWS) throw tooManyRows();
    tables.push(table);
  }
  return tables;
}

/** The visible sheets. It is streamed here because the ready-made readers blank error cells and lose percentages. */
export async function readXlsx(content: Buffer): Promise<Table[]> {
  try {
    return await readWorkbook(await unpackXlsx(content));
  } catch (error) {
    // The zip and XML parsers report a damaged file with plain errors.
    throw error instanceof AppError ? error : unreadable();
  }
}
