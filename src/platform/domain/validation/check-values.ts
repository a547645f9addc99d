import { validate as validateSpanishTaxId } from 'stdnum/lib/cjs/es/nif.js';
import { isSpain, provinceOf } from '../addresses';
import type { Day } from '../dates';
import type { FieldErrors } from '../errors';
import { isEmptyValue, isWritable, type AnyValues, type Field, type Fields, type RowsField } from '../fields';
import { isPersonsTaxId } from '../party';
import { isSocialSecurityNumber } from '../social-security-number';
import { hasOnlyPlaceholders } from '../templates';

interface Circumstances {
  /** The record as it is stored. */
  previous?: AnyValues;
  today?: Day;
}

/** No Spanish tax ID opens with two letters, so this is a foreign VAT number. */
const hasCountryPrefix = (taxId: string): boolean => /^(?!ES)[A-Z]{2}[A-Z\d]*\d[A-Z\d]*$/.test(taxId);

function formatProblem(field: Field, value: string, today?: Day): string | undefined {
  if (field.kind === 'date') return field.past && today && value > today ? 'in_the_future' : undefined;
  if ('placeholders' in field && !hasOnlyPlaceholders(value, field.placeholders ?? []))
    return 'unknown_placeholder';
  if ('digits' in field && !new RegExp(`^\\d{${field.digits}}$`).test(value)) return 'invalid_official_code';
  const format = 'format' in field && field.format;
  if (format === 'ledgerAccount' && !/^[1-7]\d{2,11}$/.test(value)) return 'invalid_ledger_account';
  if (format === 'socialSecurityNumber' && !isSocialSecurityNumber(value))
    return 'invalid_social_security_number';
  if (format === 'personalTaxId' && validateSpanishTaxId(value).isValid && !isPersonsTaxId(value))
    return 'not_a_personal_tax_id';
  return undefined;
}

function spanishProblem({ kind }: Field, value: string): string | undefined {
  if (kind === 'taxId' && !hasCountryPrefix(value) && !validateSpanishTaxId(value).isValid)
    return 'invalid_tax_id';
  return kind === 'postalCode' && !provinceOf(value) ? 'invalid_postal_code' : undefined;
}

function problemWith(
  name: string,
  field: Field,
  values: AnyValues,
  { previous, today }: Circumstances,
): string | undefined {
  const value = values[name];
  if (isEmptyValue(value)) return field.required && isWritable(field) ? 'required' : undefined;
  if (typeof value !== 'string' || !isWritable(field)) return undefined;
  const earliest = field.kind === 'date' && field.notBefore && values[field.notBefore];
  if (typeof earliest === 'string' && value < earliest) return 'ends_before_start';
  // What an earlier version accepted must not block a change to another field.
  const isKept = value === previous?.[name];
  if (isKept && values.country === previous.country) return undefined;
  const spanish = isSpain(values.country as string | undefined) ? spanishProblem(field, value) : undefined;
  return spanish ?? (isKept ? undefined : formatProblem(field, value, today));
}

function checkRows({ fields, uniqueBy }: RowsField, rows: AnyValues[], path: string): FieldErrors {
  const errors: FieldErrors = {};
  rows.forEach((row, index) => {
    if (uniqueBy && rows.findIndex((other) => other[uniqueBy] === row[uniqueBy]) < index) {
      errors[`${path}.${index}.${uniqueBy}`] = 'repeated';
    }
    Object.assign(errors, checkValues(fields, row, {}, `${path}.${index}.`));
  });
  return errors;
}

/** The rules that need the whole record: what is required, the order of dates, and Spanish identifiers. */
export function checkValues(
  fields: Fields,
  values: AnyValues,
  circumstances: Circumstances = {},
  prefix = '',
): FieldErrors {
  const errors: FieldErrors = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = values[name];
    const problem = problemWith(name, field, values, circumstances);
    if (problem) errors[prefix + name] = problem;
    if (field.kind === 'rows' && isWritable(field) && Array.isArray(value)) {
      Object.assign(errors, checkRows(field, value as AnyValues[], prefix + name));
    }
  }
  return errors;
}
