import { z } from 'zod';
import { isNeeded, isWritable, type Field, type Fields } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';
import { valueSchema } from '@platform/domain/validation/schemas';

export type JsonSchema = Record<string, unknown>;

const TEXT = { type: 'string' };
const INTEGER = { type: 'integer' };
const TIMESTAMP = { type: 'string', format: 'date-time' };
const TEXTS_BY_FIELD = { type: 'object', additionalProperties: TEXT };

export const ERROR_SCHEMA: JsonSchema = {
  type: 'object',
  required: ['errorCode'],
  properties: { errorCode: TEXT, errors: TEXTS_BY_FIELD, params: { type: 'object' } },
};

export const UPLOAD_SCHEMA: JsonSchema = {
  type: 'object',
  required: ['file'],
  properties: { file: { type: 'string', contentMediaType: 'application/octet-stream' } },
};

function fieldSchema(field: Field): JsonSchema {
  if (field.kind === 'rows')
    return { type: 'array', items: { type: 'object', properties: propertiesOf(field.fields) } };
  const value = valueSchema(field);
  const described: JsonSchema = z.toJSONSchema(field.required ? value : value.nullable(), { io: 'input' });
  delete described.$schema;
  return isWritable(field) ? described : { ...described, readOnly: true };
}

const propertiesOf = (fields: Fields): JsonSchema =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, fieldSchema(field)]));

/** Some readers get only some of a record's fields. */
export const recordSchema = ({ fields }: Resource): JsonSchema => ({
  type: 'object',
  required: ['id', 'version', 'label'],
  properties: {
    id: INTEGER,
    version: INTEGER,
    createdAt: TIMESTAMP,
    updatedAt: TIMESTAMP,
    label: TEXT,
    labels: TEXTS_BY_FIELD,
    ...propertiesOf(fields),
  },
});

/** What a new record must be given. The owner may be left out: it is then the caller. */
export const requiredNames = ({ fields, owner }: Resource): string[] =>
  Object.entries(fields)
    .filter(([name, field]) => isNeeded(field) && isWritable(field) && name !== owner)
    .map(([name]) => name);
