import { posix } from 'node:path';
import { DAY_MS } from '@domain/dates';
import { AppError } from '@domain/errors';
import { writeDecimal } from '@domain/spreadsheets/cell-numbers';
import { MAX_IMPORT_ROWS } from '@domain/spreadsheets/import-report';
import { addRow, MAX_COLUMNS, tooManyColumns, tooManyRows, unreadable } from './table';
import type { ReadCell, Table } from './table';
import { unpackXlsx, visitXml, type Parts } from './unpack-xlsx';

/** What a cell's number format says of its number. */
type Meaning = 'date' | 'percent' | 'percentSign' | 'plain';

interface Workbook {
  parts: Parts;
  strings: string[];
  meanings: Meaning[];
  /** The serial number of 1 January 1970. */
  unixEpoch: number;
}

/** A formula that was saved without its result. */
const NO_RESULT = '#N/A';
const MAX_SERIAL = 2_958_465;
const MAX_WORKBOOK_ROWS = 4 * MAX_IMPORT_ROWS;

const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Without a code, the id is one of the built-in formats of ECMA-376, part 1, 18.8.30. */
function meaningOf(id: number, code: string | undefined): Meaning {
  if (code === undefined) {
    if (id === 9 || id === 10) return 'percent';
    return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) ? 'date' : 'plain';
  }
  const symbols = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '');
  if (symbols.includes('%')) return 'percent';
  // A quoted sign is only shown: the cell holds 21, not 0.21.
  if (/"\s*%"|\\%/.test(code.slice(0, 255))) return 'percentSign';
  return /[dmyhs]/i.test(symbols) ? 'date' : 'plain';
}

async function readMeanings(parts: Parts): Promise<Meaning[]> {
  const codes = new Map<string | undefined, string | undefined>();
  const meanings: Meaning[] = [];
  let inCellStyles = false;
  await visitXml(parts, 'xl/styles.xml', {
    open(tag, { numFmtId, formatCode }) {
      if (tag === 'numFmt') codes.set(numFmtId, formatCode);
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag === 'xf' && inCellStyles) meanings.push(meaningOf(Number(numFmtId), codes.get(numFmtId)));
    },
    close: (tag) => (inCellStyles &&= tag !== 'cellXfs'),
  });
  return meanings;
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

function dateText(serial: number, { unixEpoch }: Workbook): string {
  const instant = new Date(Math.round(((serial - unixEpoch) * DAY_MS) / 1000) * 1000).toISOString();
  const [day, time] = [instant.slice(0, 10), instant.slice(11, 16)];
  if (serial < 1) return time;
  return time === '00:00' ? day : `${day} ${time}`;
}

function cellOf(book: Workbook, type: string, style: number, value: string): ReadCell {
  if (value === '') return '';
  if (type === 's') return book.strings[Number(value)] ?? NO_RESULT;
  if (type === 'b') return String(value === '1');
  const number = Number(value);
  if (type !== 'n' || !Number.isFinite(number)) return unescaped(value);
  const meaning = book.meanings[style];
  if (meaning === 'date' && number >= 0 && number < MAX_SERIAL) return dateText(number, book);
  const shown = Number((meaning === 'percent' ? number * 100 : number).toPrecision(15));
  // The sign tells half a per cent from a fraction, and keeps a rate out of a column of euros.
  return meaning === 'percent' || meaning === 'percentSign'
    ? `${writeDecimal(String(shown), 'point')}%`
    : shown;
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
  const running = new Map<number, { value: ReadCell; until: number }>();
  for (const { number, cells } of table.rows) {
    for (const [column, { value, until }] of running) {
      if (number > until) running.delete(column);
      else cells[column] ||= value;
    }
    for (const [column, until] of lastRows.get(number) ?? [])
      if (cells[column]) running.set(column, { value: cells[column], until });
  }
}

async function readSheet(book: Workbook, name: string, path: string): Promise<Table> {
  const table: Table = { name, rows: [] };
  const merged = new Map<number, Map<number, number>>();
  let cells: ReadCell[] = [];
  let number = 0;
  let cell = { column: -1, type: 'n', style: 0, value: '', unsolved: false };
  await visitXml(book.parts, path, {
    open(tag, { r, t = 'n', s, ref = '' }) {
      if (tag === 'c') {
        const column = r ? placeOf(r).column : cell.column + 1;
        cell = { column, type: t, style: Number(s ?? 0), value: '', unsolved: false };
      } else if (tag === 'row') {
        number = Number(r) || number + 1;
        cells = [];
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
        const value = cell.unsolved ? NO_RESULT : cellOf(book, cell.type, cell.style, cell.value);
        if (value === '') return;
        if (cell.column >= MAX_COLUMNS) throw tooManyColumns();
        cells[cell.column] = value;
      } else if (tag === 'row') addRow(table, number, cells);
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
  let unixEpoch = 25_569;
  await visitXml(parts, 'xl/workbook.xml', {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (date1904 === '1' || date1904 === 'true') unixEpoch = 24_107;
      const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
      if (tag === 'sheet' && state === 'visible' && path) sheets.set(path, name);
    },
  });
  if (sheets.size === 0) throw unreadable();
  const book = { parts, unixEpoch, strings: await readStrings(parts), meanings: await readMeanings(parts) };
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
