import { validate as validateSpanishTaxId } from 'stdnum/lib/cjs/es/nif.js';
import { isSpain, provinceOf } from '../addresses';
import type { FieldErrors } from '../errors';
import { isEmptyValue, isWritable, type AnyValues, type Field, type Fields, type RowsField } from '../fields';

/** No Spanish tax ID opens with two letters, so this is a foreign VAT number. */
const hasCountryPrefix = (taxId: string): boolean => /^(?!ES)[A-Z]{2}[A-Z\d]*\d[A-Z\d]*$/.test(taxId);

function problemWith(field: Field, value: unknown, values: AnyValues): string | undefined {
  if (isEmptyValue(value)) return field.required && isWritable(field) ? 'required' : undefined;
  if (typeof value !== 'string' || !isWritable(field)) return undefined;
  if (field.kind === 'date') {
    const earliest = field.notBefore && values[field.notBefore];
    return typeof earliest === 'string' && value < earliest ? 'ends_before_start' : undefined;
  }
  if (!isSpain(values.country as string | undefined)) return undefined;
  if (field.kind === 'taxId' && !hasCountryPrefix(value) && !validateSpanishTaxId(value).isValid)
    return 'invalid_tax_id';
  if (field.kind === 'postalCode' && !provinceOf(value)) return 'invalid_postal_code';
  return undefined;
}

function checkRows({ fields, uniqueBy }: RowsField, rows: AnyValues[], path: string): FieldErrors {
  const errors: FieldErrors = {};
  rows.forEach((row, index) => {
    if (uniqueBy && rows.findIndex((other) => other[uniqueBy] === row[uniqueBy]) < index) {
      errors[`${path}.${index}.${uniqueBy}`] = 'repeated';
    }
    Object.assign(errors, checkValues(fields, row, `${path}.${index}.`));
  });
  return errors;
}

/** The rules that need the whole record: what is required, the order of dates, and Spanish identifiers. */
export function checkValues(fields: Fields, values: AnyValues, prefix = ''): FieldErrors {
  const errors: FieldErrors = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = values[name];
    const problem = problemWith(field, value, values);
    if (problem) errors[prefix + name] = problem;
    if (field.kind === 'rows' && isWritable(field) && Array.isArray(value)) {
      Object.assign(errors, checkRows(field, value as AnyValues[], prefix + name));
    }
  }
  return errors;
}
