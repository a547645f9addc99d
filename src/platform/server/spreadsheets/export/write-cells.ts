import {
  isEmptyValue,
  type AnyValues,
  type Field,
  type FieldKind,
  type RowsField,
} from '@platform/domain/fields';
import { formatValue, type Reader } from '@platform/domain/format-value';
import { childFieldsInOrder, joinChildCells } from '@platform/domain/spreadsheets/child-cells';
import type { Cell, ColumnType } from '../sheet';
import { cellText, decimalMarkFor } from '../write-csv';

interface Writer extends Reader {
  /** The resource whose texts apply. */
  owner: string;
  /** The options that were translated already: translating costs more than all else in a cell. */
  words: Map<string, string>;
}

const TYPED_COLUMNS: Partial<Record<FieldKind, ColumnType>> = {
  date: 'date',
  money: 'money',
  percent: 'percent',
  integer: 'number',
  decimal: 'number',
};

export const columnTypeOf = (field: Field): ColumnType => TYPED_COLUMNS[field.kind] ?? 'text';

function childRowsText(writer: Writer, field: RowsField, rows: AnyValues[]): string {
  const mark = decimalMarkFor(writer.locale);
  const children = childFieldsInOrder(field);
  return joinChildCells(
    rows.map((row) =>
      children.map(([name, child]) => cellText(columnTypeOf(child), cellOf(writer, name, child, row), mark)),
    ),
  );
}

export function cellOf(writer: Writer, name: string, field: Field, record: AnyValues): Cell {
  const value = record[name];
  if (isEmptyValue(value)) return null;
  if (field.kind in TYPED_COLUMNS) return value as Cell;
  if (field.kind === 'rows') return childRowsText(writer, field, value as AnyValues[]);
  const text = (): string => formatValue(writer, writer.owner, name, field, record);
  if (field.kind !== 'choice' && field.kind !== 'boolean') return text();
  const key = `${name}.${String(value)}`;
  if (!writer.words.has(key)) writer.words.set(key, text());
  return writer.words.get(key);
}
