import { hasColumn, type AnyValues, type FieldKind, type Fields } from '@platform/domain/fields';
import { memoise } from '../memoise';

interface Storage {
  toColumn?: (value: unknown) => unknown;
  fromColumn?: (stored: unknown) => unknown;
  /** Reads the value from a query string. */
  fromText?: (text: string) => unknown;
  searched?: true;
}

const SEARCHED: Storage = { searched: true };
const NUMBER: Storage = { fromText: (text) => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text) };
const BOOLEANS = new Map([
  ['true', true],
  ['false', false],
]);

export const STORAGE: Record<FieldKind, Storage> = {
  text: SEARCHED,
  longText: SEARCHED,
  markdown: SEARCHED,
  email: SEARCHED,
  phone: SEARCHED,
  taxId: SEARCHED,
  postalCode: SEARCHED,
  url: {},
  iban: {},
  time: {},
  timestamp: {},
  date: {},
  choice: {},
  integer: NUMBER,
  decimal: NUMBER,
  money: NUMBER,
  percent: NUMBER,
  reference: NUMBER,
  file: NUMBER,
  boolean: { toColumn: Number, fromColumn: Boolean, fromText: (text) => BOOLEANS.get(text) ?? text },
  json: {
    toColumn: (value) => JSON.stringify(value),
    fromColumn: (stored): unknown => JSON.parse(String(stored)),
  },
  rows: {},
};

const storedFields = memoise((fields: Fields) =>
  Object.entries(fields)
    .filter(([, field]) => hasColumn(field))
    .map(([name, field]) => ({ name, ...STORAGE[field.kind] })),
);

const converted = (value: unknown, convert?: (value: unknown) => unknown): unknown =>
  convert && value !== null ? convert(value) : value;

/** Only the values that are present. */
export function toColumns(fields: Fields, values: AnyValues): AnyValues {
  const columns: AnyValues = {};
  for (const { name, toColumn } of storedFields(fields))
    if (values[name] !== undefined) columns[name] = converted(values[name], toColumn);
  return columns;
}

/** Returns the function that reads these fields, and the `others` as they are, from a stored row. */
export function rowReader(fields: Fields, others: readonly string[] = []): (stored: AnyValues) => AnyValues {
  const columns = [...others.map((name) => ({ name, fromColumn: undefined })), ...storedFields(fields)];
  // Copies of one object share its layout, which keeps everything done to them later fast.
  const blank: AnyValues = Object.fromEntries(columns.map(({ name }) => [name, null]));
  return (stored) => {
    const row = { ...blank };
    for (const { name, fromColumn } of columns) row[name] = converted(stored[name], fromColumn);
    return row;
  };
}

export const columnNames = (fields: Fields): string[] => storedFields(fields).map(({ name }) => name);

/** Well under either engine's limit on the parameters of a statement. */
export function inBatches<Item>(items: readonly Item[], size = 1_000): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
