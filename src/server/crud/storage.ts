import { hasColumn, type AnyValues, type FieldKind, type Fields } from '@domain/fields';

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

function convert(fields: Fields, source: AnyValues, direction: 'toColumn' | 'fromColumn'): AnyValues {
  const converted: AnyValues = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = source[name];
    if (value === undefined || !hasColumn(field)) continue;
    const change = STORAGE[field.kind][direction];
    converted[name] = value !== null && change ? change(value) : value;
  }
  return converted;
}

export const toColumns = (fields: Fields, values: AnyValues): AnyValues =>
  convert(fields, values, 'toColumn');

export const fromColumns = (fields: Fields, stored: AnyValues): AnyValues =>
  convert(fields, stored, 'fromColumn');

export const columnNames = (fields: Fields): string[] =>
  Object.entries(fields).flatMap(([name, field]) => (hasColumn(field) ? [name] : []));

/** Well under either engine's limit on the parameters of a statement. */
export function inBatches<Item>(items: readonly Item[], size = 1_000): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
