/** `_fields`: a list that answers only some of each record, and reads no more than those need. */
import { z } from 'zod';
import { readableFields } from '@platform/domain/ability';
import { invalid } from '@platform/domain/errors';
import { filterFields } from '@platform/domain/fields';
import { META_NAMES, type Resource } from '@platform/domain/resource';
import { parseWith } from '@platform/domain/validation/parse';
import { textSchema } from '@platform/domain/validation/schemas';
import type { Context } from '../context';
import { boundedMemo } from '../memoise';
import { behaviourOf } from './behaviour';

const ALWAYS_READABLE = [...META_NAMES, 'labels'];

export const FIELDS_PARAMETER = z.object({
  _fields: textSchema(2_000).optional().meta({
    description:
      'Answer `id` and only these, separated by commas, whatever the schema requires. `labels` names their references',
  }),
});

/** Returns `id` and the names that were asked for. One that the reader may not see is as unknown as any other. */
export function parseChosenNames(ctx: Context, resource: Resource, _fields: unknown): string[] {
  const names = (parseWith(FIELDS_PARAMETER, { _fields })._fields ?? '').split(',');
  const readable = readableFields(ctx.actor.ability, resource);
  if (!names.every((name) => ALWAYS_READABLE.includes(name) || Object.hasOwn(readable, name)))
    throw invalid({ _fields: 'unknown_field' });
  return [...new Set(['id', ...names])];
}

const narrowed = boundedMemo<Resource>(100);

/** The declaration with only the fields that these names need. The same names give the same object, with its queries. */
export function narrowTo(resource: Resource, names: string[]): Resource {
  const { present, computed = {} } = behaviourOf(resource);
  // It may need any field to decide what this reader gets.
  if (present) return resource;
  return narrowed(`${resource.name} ${names.join()}`, () => {
    const needed = names.flatMap((name) => [name, ...(computed[name]?.needs ?? [])]);
    return { ...resource, fields: filterFields(resource.fields, (_, name) => needed.includes(name)) };
  });
}
