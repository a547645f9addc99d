import { sql, type RawBuilder } from 'kysely';
import { invalid } from '@platform/domain/errors';
import { fieldNamed, hasColumn, type Field, type Fields } from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import type { Context } from '../context';
import { tableOf } from '../db/tables';
import { readableValue } from './partly-readable';

export interface SortKey {
  name: string;
  field: Field;
  direction: 'asc' | 'desc';
}

export const defaultSortName = (resource: Resource): string => resource.sort.replace(/^-/, '');

/** Reads `_sort` and `_order`. `fields` are those that the reader may see. */
export function parseSort(resource: Resource, fields: Fields, sort?: string, order = ''): SortKey[] {
  const names = sort ? sort.split(',') : [defaultSortName(resource)];
  const directions = sort ? order.toLowerCase().split(',') : [resource.sort.startsWith('-') && 'desc'];
  return names.map((name, index) => {
    const field = fieldNamed(fields, name);
    if (!field || !hasColumn(field) || field.kind === 'json') throw invalid({ _sort: 'unknown_field' });
    return { name, field, direction: directions[index] === 'desc' ? 'desc' : 'asc' };
  });
}

export const sortColumn = (resource: Resource, { name, field }: SortKey): RawBuilder<unknown> =>
  sql.ref(`${tableOf(resource)}.${name}${field.kind === 'text' ? 'Key' : ''}`);

/** Long text sorts by its start, as a text's sort key does: an index cannot hold it whole. */
export function sortValue(resource: Resource, key: SortKey): RawBuilder<unknown> {
  const column = sortColumn(resource, key);
  return key.field.kind === 'longText' ? sql`substr(${column}, 1, 120)` : column;
}

/** A reference sorts by the name of its record, and keeps the rows of namesakes apart. */
function valuesOf(resource: Resource, key: SortKey): RawBuilder<unknown>[] {
  if (key.field.kind !== 'reference') return [sortValue(resource, key)];
  const [target, id] = [sql.table(tableOf(resourceNamed(key.field.to))), sortColumn(resource, key)];
  return [sql`(select target."labelKey" from ${target} as target where target.id = ${id})`, id];
}

/** Empty values come last, and the id settles ties. */
export function orderBy(ctx: Context, resource: Resource, keys: SortKey[]): RawBuilder<unknown> {
  const terms = keys.flatMap((key) => {
    // The engines disagree on where NULL goes; stating it where there is none would cost the index.
    const placing = sql.raw(`${key.direction}${key.field.required ? '' : ' nulls last'}`);
    return valuesOf(resource, key).map(
      (value) => sql`${readableValue(ctx.actor.ability, resource, key.name, value)} ${placing}`,
    );
  });
  const tieBreak = sql`${sql.ref(`${tableOf(resource)}.id`)} ${sql.raw(keys[0]?.direction ?? 'asc')}`;
  return sql.join(keys.some(({ name }) => name === 'id') ? terms : [...terms, tieBreak]);
}
