import type { Day } from './dates';

interface FieldBase {
  required?: boolean;
  /** Set by the server alone: ignored in a request, absent from forms. */
  readOnly?: boolean;
  /** Worked out on each read and not stored, so it cannot be filtered or sorted. Implies `readOnly`. */
  computed?: boolean;
  /** Serves only the program: no page, column chooser or export shows it. */
  internal?: boolean;
}

export interface TextField extends FieldBase {
  kind:
    | 'text'
    | 'longText'
    | 'markdown'
    | 'email'
    | 'url'
    | 'phone'
    | 'taxId'
    | 'iban'
    | 'postalCode'
    | 'time'
    | 'timestamp';
  default?: string;
  max?: number;
  unique?: boolean;
  /**
   * Narrows a `text` to a `country` (an ISO code or a name) or a `socialSecurityNumber`, and a `taxId` to a
   * person's. A value that is already stored is not held to it.
   */
  format?: 'country' | 'socialSecurityNumber' | 'personalTaxId' | 'ledgerAccount';
  /** Makes it an official code of exactly this many digits. */
  digits?: number;
  /** Makes it a template, which may hold these names in braces and no others. */
  placeholders?: readonly string[];
  /** The key of the text that is used while the template is empty. */
  usualText?: string;
}

export interface NumberField extends FieldBase {
  /** `money` is integer cents; `percent` is 21 for 21%; `decimal` has up to four decimals. */
  kind: 'integer' | 'decimal' | 'money' | 'percent';
  default?: number;
  /** Zero unless stated. */
  min?: number;
  max?: number;
}

interface DateField extends FieldBase {
  kind: 'date';
  /** The name of another date field of the same record. */
  notBefore?: string;
  /** Refuses a day after today, and reads a two-digit year as the latest that has come. */
  past?: boolean;
  /** The form of a new record starts with today. */
  startsToday?: boolean;
}

interface BooleanField extends FieldBase {
  kind: 'boolean';
  default?: boolean;
}

export interface ChoiceField extends FieldBase {
  kind: 'choice';
  options: readonly string[];
  default?: string;
}

export interface ReferenceField extends FieldBase {
  kind: 'reference';
  to: string;
  /** List filters that narrow the picker. A value such as `$projectId` is read from the same form. */
  where?: Readonly<Record<string, string>>;
}

export interface FileField extends FieldBase {
  kind: 'file';
  /** `document` is a PDF or a picture; `any` adds office files, zips, audio and video. */
  accept: 'image' | 'document' | 'any';
}

/** Child rows, saved with their parent in the table `{parent}_{field}`. They do not nest. */
export interface RowsField extends FieldBase {
  kind: 'rows';
  fields: Fields;
  /** A child field that no two rows may share. */
  uniqueBy?: string;
}

/** A snapshot that the server freezes on a record, such as the rates of a payslip. */
interface JsonField<Shape = unknown> extends FieldBase {
  kind: 'json';
  readOnly: true;
  /** Carries the type; never set. */
  shape?: Shape;
}

export const snapshot = <Shape>(): JsonField<Shape> => ({ kind: 'json', readOnly: true });

export type Field =
  | TextField
  | NumberField
  | DateField
  | BooleanField
  | ChoiceField
  | ReferenceField
  | FileField
  | RowsField
  | JsonField;
export type FieldKind = Field['kind'];
export type Fields = Readonly<Record<string, Field>>;
export type FieldOf<Kind extends FieldKind> = Field & { kind: Kind };

/** A table with one entry per kind: a new kind does not compile until every such table knows it. */
export type ByKind<Result, Rest extends unknown[] = []> = {
  [Kind in FieldKind]: (field: FieldOf<Kind>, ...rest: Rest) => Result;
};

export function byKind<Result, Rest extends unknown[]>(
  table: ByKind<Result, Rest>,
  field: Field,
  ...rest: Rest
): Result {
  return (table[field.kind] as (field: Field, ...rest: Rest) => Result)(field, ...rest);
}

type ValueOf<F> = F extends { kind: 'choice'; options: readonly (infer Option)[] }
  ? Option
  : F extends { kind: 'rows'; fields: infer Children extends Fields }
    ? Values<Children>[]
    : F extends JsonField<infer Shape>
      ? Shape
      : F extends { kind: NumberField['kind'] | 'reference' | 'file' }
        ? number
        : F extends { kind: 'boolean' }
          ? boolean
          : F extends { kind: 'date' }
            ? Day
            : string;

type NeverEmpty = { required: true } | { default: unknown } | { kind: 'boolean' | 'rows' };

export type AnyValues = Record<string, unknown>;

/** The typed values of a set of fields. */
export type Values<Of extends Fields> = string extends keyof Of
  ? AnyValues
  : { -readonly [Name in keyof Of]: ValueOf<Of[Name]> | (Of[Name] extends NeverEmpty ? never : null) };

export const isWritable = (field: Field): boolean => !field.readOnly && !field.computed;

/** Whether a new record must be given a value for it. */
export const isNeeded = (field: Field): boolean => Boolean(field.required) && !('default' in field);

export const isCountry = (field: Field): boolean => field.kind === 'text' && field.format === 'country';

export const isShown = (field: Field): boolean => field.kind !== 'json' && !field.internal;

/** Whether the field has a column in its resource's own table. */
export const hasColumn = (field: Field): boolean => !field.computed && field.kind !== 'rows';

export const isEmptyValue = (value: unknown): boolean =>
  value === null || value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

export function initialValue(field: Field): unknown {
  if ('default' in field) return field.default;
  if (field.kind === 'rows') return [];
  return field.kind === 'boolean' ? false : null;
}

// These two and `linksIn` run for every row read or written, where plain loops are measurably faster.
export function initialValues(fields: Fields): AnyValues {
  const values: AnyValues = {};
  for (const name in fields) values[name] = initialValue(fields[name] as Field);
  return values;
}

export function filterFields(fields: Fields, keep: (field: Field, name: string) => boolean): Fields {
  const kept: Record<string, Field> = {};
  for (const name in fields) if (keep(fields[name] as Field, name)) kept[name] = fields[name] as Field;
  return kept;
}

export const pickFields = <Of extends Fields, Name extends keyof Of>(
  fields: Of,
  names: readonly Name[],
): Pick<Of, Name> => Object.fromEntries(names.map((name) => [name, fields[name]])) as Pick<Of, Name>;

export const fieldsOfKind = <Kind extends FieldKind>(
  fields: Fields,
  ...kinds: Kind[]
): [string, FieldOf<Kind>][] =>
  Object.entries(fields).filter((entry): entry is [string, FieldOf<Kind>] =>
    kinds.includes(entry[1].kind as Kind),
  );

/** Looks a name up safely: it may come from a request, and `constructor` is not a field. */
export const fieldNamed = (fields: Fields, name: string): Field | undefined =>
  Object.hasOwn(fields, name) ? fields[name] : undefined;

export interface Link {
  /** `producerId`, or `lines.2.productId` inside child rows. */
  path: string;
  name: string;
  field: ReferenceField | FileField;
  id: number;
  /** The record or child row that holds the link. */
  holder: AnyValues;
}

/** Every record and file that these values point at, child rows included. */
export function linksIn(fields: Fields, values: AnyValues, prefix = ''): Link[] {
  const links: Link[] = [];
  for (const name in fields) {
    const [field, value] = [fields[name] as Field, values[name]];
    if (field.kind === 'rows' && Array.isArray(value)) {
      value.forEach((row: AnyValues, index) =>
        links.push(...linksIn(field.fields, row, `${prefix}${name}.${index}.`)),
      );
    } else if ((field.kind === 'reference' || field.kind === 'file') && typeof value === 'number') {
      links.push({ path: prefix + name, name, field, id: value, holder: values });
    }
  }
  return links;
}
