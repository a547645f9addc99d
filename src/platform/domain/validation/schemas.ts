import { isValidIBAN } from 'ibantools';
import { z } from 'zod';
import { isDay } from '../dates';
import {
  byKind,
  initialValues,
  isWritable,
  type ByKind,
  type Field,
  type FieldKind,
  type Fields,
  type NumberField,
} from '../fields';
import { MAX_CENTS, MAX_CHILD_ROWS, MAX_ID } from '../limits';
import { META_NAMES } from '../resource';
import { cleanValue, plainCharacters } from './clean-value';

// PostgreSQL refuses NUL, XML refuses most control characters, and neither can hold half a surrogate pair.
// eslint-disable-next-line no-control-regex
const UNSTORABLE = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff\p{Cs}]/u;

/** Text that can be stored, trimmed and in one Unicode form. */
export const textSchema = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .refine((text) => !UNSTORABLE.test(text), 'invalid_characters')
    .trim()
    .normalize();

const line = (max = 200): z.ZodString =>
  textSchema(max).overwrite((text) => text.replace(/\s*[\r\n\t]\s*/g, ' '));

const cleaned = (kind: FieldKind, max: number): z.ZodString =>
  textSchema(max + 100)
    .overwrite((text) => cleanValue(kind, text))
    .max(max);

export const idSchema = z.int().min(1).max(MAX_ID);
export const daySchema = z.string().refine(isDay, 'invalid_date').meta({ format: 'date' });
export const emailSchema = cleaned('email', 254).regex(z.regexes.email, 'invalid_email');

const isWebLink = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

const bounded = (schema: z.ZodNumber, field: NumberField, max: number): z.ZodNumber =>
  schema.min(field.min ?? 0).max(field.max ?? max);

const withDecimals = (places: number): z.ZodNumber =>
  z.number().refine((value) => Number(value.toFixed(places)) === value, 'too_many_decimals');

/** Scripts may send a numbered option as a number, or `superadmin` for `super_admin`. */
function spellOption(options: readonly string[], value: unknown): unknown {
  const text = typeof value === 'number' ? String(value) : value;
  return options.find((option) => option === text || option.replaceAll('_', '') === text) ?? value;
}

const SCHEMAS: ByKind<z.ZodType> = {
  text: ({ max, format }) => (format ? line(max).overwrite(plainCharacters) : line(max)),
  longText: ({ max }) => textSchema(max ?? 5_000),
  markdown: ({ max }) => textSchema(max ?? 50_000),
  email: () => emailSchema,
  url: () => line(2_000).refine(isWebLink, 'invalid_url'),
  phone: () => cleaned('phone', 30).regex(/^\+?[\d\s().-]{3,}$/, 'invalid_phone'),
  taxId: () => cleaned('taxId', 30),
  iban: () => cleaned('iban', 50).refine((text) => isValidIBAN(text), 'invalid_iban'),
  postalCode: () => cleaned('postalCode', 12),
  time: () => z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'invalid_time'),
  // In the stored form, as timestamps are compared as text.
  timestamp: () => z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString()),
  integer: (field) => bounded(z.int(), field, 1_000_000),
  decimal: (field) => bounded(withDecimals(4), field, 1_000_000),
  money: (field) => bounded(z.int(), field, MAX_CENTS),
  percent: (field) => bounded(withDecimals(2), field, 100),
  date: () => daySchema,
  boolean: () => z.boolean(),
  choice: ({ options }) => z.preprocess((value) => spellOption(options, value), z.enum(options)),
  reference: () => idSchema,
  file: () => idSchema,
  rows: ({ fields }) =>
    z
      .array(inputSchema(fields).transform((row) => ({ ...initialValues(fields), ...row })))
      .max(MAX_CHILD_ROWS),
  json: () => z.unknown(),
};

export const valueSchema = (field: Field): z.ZodType => byKind(SCHEMAS, field);

const blankToNull = (value: unknown): unknown =>
  typeof value === 'string' && /^[\s\p{Cf}]*$/u.test(value) ? null : value;

/**
 * Checks each value that is present; `checkValues` then checks the resulting record as a whole.
 * What the server owns is dropped, so that a record that was read can be sent back. Unknown keys are refused.
 */
export function inputSchema(fields: Fields): z.ZodType<Record<string, unknown>> {
  const entries = Object.entries(fields);
  const ignored = new Set([
    ...META_NAMES,
    'labels',
    ...entries.filter(([, field]) => !isWritable(field)).map(([name]) => name),
  ]);
  const shape = entries
    .filter(([name]) => !ignored.has(name))
    .map(
      ([name, field]) => [name, z.preprocess(blankToNull, valueSchema(field).nullable()).optional()] as const,
    );
  const dropIgnored = (input: unknown): unknown =>
    typeof input === 'object' && input !== null && !Array.isArray(input)
      ? Object.fromEntries(Object.entries(input).filter(([name]) => !ignored.has(name)))
      : input;
  return z.preprocess(dropIgnored, z.strictObject(Object.fromEntries(shape)));
}
