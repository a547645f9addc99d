import type { Fields } from '@platform/domain/fields';
import { dateOrderOf } from '@platform/domain/spreadsheets/cell-dates';
import { decimalMarkOf } from '@platform/domain/spreadsheets/cell-numbers';
import {
  columnLetter,
  type DateOrder,
  type DecimalMark,
  type ImportChoices,
  type ImportProblem,
} from '@platform/domain/spreadsheets/import-report';
import { excerptOf } from '../table';
import { eventLoopYielder } from '../../yield-to-event-loop';
import type { Layout } from './layout';

/** How the file writes dates and numbers. Without a mark, `1.250` cannot be read. */
export interface Conventions {
  dateOrder: DateOrder;
  decimalMark?: DecimalMark;
  problems: ImportProblem[];
}

export const NUMBER_KINDS = ['integer', 'decimal', 'money', 'percent'];

/** Looks through the whole file for values that can be read in one way only. */
export async function readConventions(
  fields: Fields,
  { columns, rows, table }: Layout,
  choices: ImportChoices,
): Promise<Conventions> {
  const marks = new Set<DecimalMark>();
  const orders = new Map<DateOrder, ImportProblem>();
  const yieldToEventLoop = eventLoopYielder();
  for (const [index, { field }] of columns.entries()) {
    const kind = fields[field ?? '']?.kind ?? '';
    if (!field || (kind !== 'date' && !NUMBER_KINDS.includes(kind))) continue;
    for (const { number, cells } of rows) {
      const cell = cells[index];
      // A workbook's percentages are written by its reader, and show nothing of the person's habits.
      if (typeof cell !== 'string' || (!table.separator && cell.endsWith('%'))) continue;
      const mark = kind !== 'date' && decimalMarkOf(cell);
      const order = kind === 'date' && dateOrderOf(cell);
      if (mark) marks.add(mark);
      if (order && !orders.has(order)) {
        const place = { row: number, column: columnLetter(index), field, value: excerptOf(cell) };
        orders.set(order, { ...place, code: 'import_month_first' });
      }
      await yieldToEventLoop();
    }
  }
  // A spreadsheet separates with semicolons only where the comma is taken by decimals.
  if (marks.size === 0 && table.separator === ';') marks.add('comma');
  const monthFirst = !choices.dateOrder && orders.get('monthFirst');
  return {
    dateOrder: choices.dateOrder ?? 'dayFirst',
    decimalMark: choices.decimalMark ?? (marks.size === 1 ? [...marks][0] : undefined),
    problems: monthFirst
      ? [orders.has('dayFirst') ? { ...monthFirst, code: 'import_mixed_dates' } : monthFirst]
      : [],
  };
}
