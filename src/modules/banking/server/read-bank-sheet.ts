import { isValidIBAN } from 'ibantools';
import { billing } from '@modules/invoices';
import { AppError } from '@platform/domain/errors';
import { MAX_CENTS } from '@platform/domain/limits';
import { parseCents, sum, type Cents } from '@platform/domain/numbers';
import { dateOrderOf, readDay } from '@platform/domain/spreadsheets/cell-dates';
import { decimalMarkOf, readDecimal } from '@platform/domain/spreadsheets/cell-numbers';
import { fold } from '@platform/domain/text';
import { cleanValue } from '@platform/domain/validation/clean-value';
import type { Context } from '@platform/server/context';
import { loadSettings } from '@platform/server/settings/settings';
import { readTables } from '@platform/server/spreadsheets/read-tables';
import { HEADER_SEARCH_ROWS, type ReadCell, type TableRow } from '@platform/server/spreadsheets/table';
import { EURO, type Movement, type StatementFile } from '../domain/norma43';

/** What banks call their columns, without case or accents. The first that fits wins. */
const HEADERS = {
  valueDate: /^(f\.?|fecha|data)( de)? ?valor|^value date/,
  date: /^(f\.|fecha|data\b|date|booking date|transaction date)/,
  balance: /^(saldo|balance|disponible)/,
  amount: /^(importe|amount|cantidad|cantidade)/,
  debit: /^(cargos?|debe|debit|money out)\b/,
  credit: /^(abonos?|haber|credit|ingresos?|money in)\b/,
  text: /^(concepto|descri|movimiento|movemento|observaci|detalle|mas datos|beneficiari|referen|details)/,
};

type Column = keyof typeof HEADERS;

const columnOf = (cell: ReadCell): Column | undefined =>
  (Object.keys(HEADERS) as Column[]).find((name) => HEADERS[name].test(fold(String(cell))));

const scoreOf = (cells: readonly ReadCell[]): number =>
  new Set(cells.flatMap((cell) => columnOf(cell) ?? [])).size;

/** The balances show whether the newest movement comes first. */
const isChained = (movements: Movement[]): boolean =>
  movements.every(
    (each, index) =>
      index === 0 || movements[index - 1]?.balanceCents === each.balanceCents - each.amountCents,
  );

function readMovements(rows: TableRow[], columns: (Column | undefined)[], thisYear: number): Movement[] {
  const cellOf = ({ cells }: TableRow, name: Column): ReadCell => cells[columns.indexOf(name)] ?? '';
  const texts = (...names: Column[]): string[] =>
    rows.flatMap((row) => names.map((name) => cellOf(row, name))).filter((cell) => typeof cell === 'string');
  const mark = texts('amount', 'debit', 'credit', 'balance').map(decimalMarkOf).find(Boolean) ?? 'comma';
  const order = texts('date').map(dateOrderOf).find(Boolean) ?? 'dayFirst';
  // A row with no balance, such as a total at the foot, is no movement.
  return rows
    .filter((row) => cellOf(row, 'balance') !== '' && /\d/.test(String(cellOf(row, 'date'))))
    .map((row) => {
      const refuse = (code: string): never => {
        throw new AppError(400, code, { params: { line: row.number } });
      };
      const cents = (name: Column): Cents => {
        const value =
          cellOf(row, name) === '' ? 0 : parseCents(readDecimal(cellOf(row, name), mark) ?? '', 'gb');
        return value === undefined || Math.abs(value) > MAX_CENTS ? refuse('statement_bad_number') : value;
      };
      const date = readDay(cellOf(row, 'date'), order, thisYear) ?? refuse('statement_bad_date');
      return {
        date,
        valueDate: readDay(cellOf(row, 'valueDate'), order, thisYear) ?? date,
        amountCents: columns.includes('amount')
          ? cents('amount')
          : Math.abs(cents('credit')) - Math.abs(cents('debit')),
        balanceCents: cents('balance'),
        description: row.cells
          .filter((cell, index) => columns[index] === 'text' && cell !== '')
          .join(' ')
          .replace(/[\s\p{C}]+/gu, ' '),
      };
    });
}

/** The one chosen for the upload, or else the one above the table, or else the one on invoices. */
async function ibanOf(ctx: Context, above: TableRow[], chosen?: string): Promise<string> {
  const printed = /ES\d\d(?: ?\d){20}/.exec(above.flatMap(({ cells }) => cells).join(' '))?.[0];
  const iban = cleanValue('iban', chosen || printed || ((await loadSettings(ctx, billing)).iban ?? ''));
  if (!isValidIBAN(iban)) throw new AppError(400, 'statement_needs_iban');
  return iban;
}

/** Undefined unless the file is named as a spreadsheet. */
export async function readBankSheet(
  ctx: Context,
  file: { name: string; content: Buffer; fields?: Record<string, string> },
): Promise<StatementFile | undefined> {
  if (!/\.(xlsx?|csv|ods)$/i.test(file.name)) return undefined;
  const rows = (await readTables(file.content, scoreOf))[0]?.rows ?? [];
  const start = rows.slice(0, HEADER_SEARCH_ROWS).findIndex(({ cells }) => scoreOf(cells) >= 3);
  const columns = rows[start]?.cells.map(columnOf) ?? [];
  const has = (...names: Column[]): boolean => names.every((name) => columns.includes(name));
  if (!has('date', 'balance') || !(has('amount') || has('debit', 'credit')))
    throw new AppError(400, 'statement_columns_missing');

  const read = readMovements(rows.slice(start + 1), columns, ctx.now.getUTCFullYear());
  const movements = [read, read.toReversed()]
    .sort((a, b) => (a[0]?.date ?? '').localeCompare(b[0]?.date ?? ''))
    .find(isChained);
  if (!movements) throw new AppError(400, 'statement_balances_broken');
  const [first, last] = [movements[0], movements.at(-1)];
  if (!first || !last) throw new AppError(400, 'import_no_rows');
  const days = movements.map(({ date }) => date).sort();
  const statement = {
    account: await ibanOf(ctx, rows.slice(0, start), file.fields?.iban),
    holder: '',
    currency: EURO,
    startDate: days[0] ?? first.date,
    endDate: days.at(-1) ?? last.date,
    openingCents: first.balanceCents - first.amountCents,
    closingCents: last.balanceCents,
    debitCents: sum(movements.map(({ amountCents }) => Math.max(0, -amountCents))),
    creditCents: sum(movements.map(({ amountCents }) => Math.max(0, amountCents))),
    balanceAssumed: false,
    movements,
  };
  return { statements: [statement], miscounted: false, joined: false };
}
