import type { z } from 'zod';
import { invalid, refuseIfAny } from '../errors';
import {
  fieldsOfKind,
  initialValue,
  initialValues,
  type AnyValues,
  type Fields,
  type Values,
} from '../fields';
import { checkValues } from './check-values';
import { inputSchema } from './schemas';

/** Our own checks carry their error code as the message; zod's are given one here. */
function codeOf(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'too_big':
      return issue.origin === 'string' || issue.origin === 'array' ? 'too_long' : 'too_large';
    case 'too_small':
      return issue.origin === 'string' || issue.origin === 'array' ? 'required' : 'too_small';
    default:
      return issue.input === undefined || issue.input === null ? 'required' : 'invalid_value';
  }
}

function errorsOf(issue: z.core.$ZodIssue): [string, string][] {
  if (issue.code !== 'unrecognized_keys') return [[issue.path.join('.') || 'body', issue.message]];
  return issue.keys.map((key) => [[...issue.path, key].join('.'), 'unknown_field']);
}

/** Returns the parsed input, or throws a 400 that names each wrong field. */
export function parseWith<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  // With options zod is several times slower, and only a failure needs them.
  const plain = schema.safeParse(input);
  const result = plain.success ? plain : schema.safeParse(input, { error: codeOf });
  if (result.success) return result.data;
  // Reversed, so that a field's first problem is the one that stays.
  throw invalid(Object.fromEntries(result.error.issues.flatMap(errorsOf).reverse()));
}

/** A cleared field that is never empty goes back to its initial value. */
function fillCleared(fields: Fields, values: AnyValues): AnyValues {
  for (const [name, field] of Object.entries(fields)) {
    if (values[name] === null) values[name] = initialValue(field);
  }
  for (const [name, field] of fieldsOfKind(fields, 'rows')) {
    for (const row of (values[name] ?? []) as AnyValues[]) fillCleared(field.fields, row);
  }
  return values;
}

const schemas = new WeakMap<Fields, z.ZodType<AnyValues>>();

/** The values that a request sets; those that it leaves out are absent. */
export function parseChanges<Of extends Fields>(fields: Of, input: unknown): Partial<Values<Of>> {
  const schema = schemas.get(fields) ?? inputSchema(fields);
  schemas.set(fields, schema);
  return fillCleared(fields, parseWith(schema, input ?? {})) as Partial<Values<Of>>;
}

/** A whole, checked set of values, such as the input of an action. */
export function parseValues<Of extends Fields>(fields: Of, input: unknown): Values<Of> {
  const values = { ...initialValues(fields), ...parseChanges(fields, input) };
  refuseIfAny(checkValues(fields, values));
  return values as Values<Of>;
}
