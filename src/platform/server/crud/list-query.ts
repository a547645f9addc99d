import { sql } from 'kysely';
import { z } from 'zod';
import { readableFields, type Ability } from '@platform/domain/ability';
import { AppError, forbidden, invalid } from '@platform/domain/errors';
import { fieldNamed, fieldsOfKind, hasColumn, type Field, type Fields } from '@platform/domain/fields';
import { MAX_CENTS, MAX_ID, MAX_PAGE_ROWS } from '@platform/domain/limits';
import { META_FIELDS, splitFilterKey } from '@platform/domain/list-parameters';
import type { Resource } from '@platform/domain/resource';
import { sortKey } from '@platform/domain/text';
import { parseWith } from '@platform/domain/validation/parse';
import { textSchema, valueSchema } from '@platform/domain/validation/schemas';
import type { Context } from '../context';
import type { Predicate } from '../db/tables';
import { memoise } from '../memoise';
import { behaviourOf } from './behaviour';
import { parseSort, type SortKey } from './list-order';
import { partlyReadableFields } from './partly-readable';
import { allOf, alongPath, ALWAYS, anyOf, isOneOf, readScope } from './scope';
import { contains, searchOf, withoutTilde } from './search';
import { STORAGE } from './storage';

export type QueryString = Record<string, string | string[] | undefined>;

export interface ListQuery {
  /** The reader's scope and every filter. */
  where: Predicate;
  /** The same rows, found by scanning rather than through the search index. */
  scanWhere?: Predicate;
  /** The fields that the filters name. */
  filtered: string[];
  sort: SortKey[];
  offset: number;
  limit: number;
}

const position = z.coerce.number().int().min(0).max(MAX_ID);

export const LIST_PARAMETERS = z.object({
  _start: position.default(0),
  _end: position.optional(),
  _sort: textSchema(200).optional(),
  _order: z
    .string()
    .regex(/^(asc|desc)(,(asc|desc))*$/i)
    .optional(),
  q: textSchema(200).optional(),
  view: z.string().optional(),
});

const queriedFields = memoise((ability: Ability) =>
  memoise((resource: Resource): Fields => ({ ...META_FIELDS, ...readableFields(ability, resource) })),
);

/** The stored field that a dotted name stands for, if the reader may see it. */
function storedField(fields: Fields, path: string): Field | undefined {
  const [name = '', child, ...deeper] = path.split('.');
  const field = fieldNamed(fields, name);
  if (child !== undefined) {
    // Only who is in the rows: their other values may be hidden from this reader.
    const inner =
      field?.kind === 'rows' && !field.computed && deeper.length === 0
        ? storedField(field.fields, child)
        : undefined;
    return inner?.kind === 'reference' ? inner : undefined;
  }
  return field && hasColumn(field) && field.kind !== 'json' ? field : undefined;
}

function parseFilterValue(key: string, field: Field, text: string): unknown {
  // A filter may reach past the bounds that an input has.
  const unbounded = field.kind === 'money' ? { ...field, min: -MAX_CENTS, max: MAX_CENTS } : field;
  const schema = z.object({ [key]: valueSchema(unbounded) });
  const value = parseWith(schema, { [key]: STORAGE[field.kind].fromText?.(text) ?? text })[key];
  return typeof value === 'boolean' ? Number(value) : value;
}

function filterTest(
  key: string,
  field: Field,
  operator: string | undefined,
  texts: string[],
): (column: string) => Predicate {
  const values = (as: Field = field): unknown[] => texts.map((text) => parseFilterValue(key, as, text));
  const each = (test: (column: string, value: unknown) => Predicate, as?: Field) => (column: string) =>
    allOf(values(as).map((value) => test(column, value)));
  switch (operator) {
    case 'ne':
      return each((column, value) => sql`${sql.ref(column)} is distinct from ${value}`);
    case 'gte':
      return each((column, value) => sql`${sql.ref(column)} >= ${value}`);
    case 'lte':
      return each((column, value) => sql`${sql.ref(column)} <= ${value}`);
    case 'null':
      return each((column, isNull) => sql`${sql.ref(column)} is ${sql.raw(isNull ? 'null' : 'not null')}`, {
        kind: 'boolean',
      });
    case 'like':
      if (!STORAGE[field.kind].searched) throw invalid({ [key]: 'unknown_field' });
      return each(
        (column, text) =>
          field.kind === 'text'
            ? contains(withoutTilde(`${column}Key`), sortKey(String(text)).replaceAll('~', ''))
            : contains(sql`lower(${sql.ref(column)})`, String(text).toLowerCase()),
        { kind: 'text' },
      );
    default:
      return (column) => isOneOf(column, values());
  }
}

/** A reference also matches the child rows that have one of the same name, as an invoice's lines name bookings. */
const childPathsLike = (fields: Fields, name: string): string[] =>
  fieldsOfKind(fields, 'rows').flatMap(([rows]) =>
    storedField(fields, `${rows}.${name}`) ? `${rows}.${name}` : [],
  );

function filterOf(
  ability: Ability,
  resource: Resource,
  fields: Fields,
  key: string,
  texts: string[],
): Predicate {
  const { path, operator } = splitFilterKey(key);
  const field = storedField(fields, path);
  if (!field) throw invalid({ [key]: 'unknown_field' });
  if (texts.length > MAX_PAGE_ROWS) throw invalid({ [key]: 'too_long' });
  const test = filterTest(key, field, operator, texts);
  const paths = [path, ...(operator ? [] : childPathsLike(fields, path))];
  const [name = ''] = path.split('.');
  return allOf([
    anyOf(paths.map((each) => alongPath(resource, each, test))),
    partlyReadableFields(ability)(resource).includes(name) ? readScope(ability, resource, name) : ALWAYS,
  ]);
}

async function viewOf(ctx: Context, resource: Resource, name: string): Promise<Predicate> {
  const view = resource.views?.includes(name) && behaviourOf(resource).views?.[name];
  if (!view) throw invalid({ view: 'invalid_value' });
  return view(ctx);
}

/** Reads simple-rest's query string. Whatever it does not know is refused, never ignored. */
export async function parseListQuery(
  ctx: Context,
  resource: Resource,
  query: QueryString,
): Promise<ListQuery> {
  if (!ctx.actor.ability.can('read', resource.name)) throw forbidden();
  const { _start, _end = _start + MAX_PAGE_ROWS, _sort, _order, q, view } = parseWith(LIST_PARAMETERS, query);
  if (_end < _start) throw invalid({ _end: 'too_small' });
  if (_end - _start > MAX_PAGE_ROWS)
    throw new AppError(400, 'page_too_large', { params: { max: MAX_PAGE_ROWS } });

  const fields = queriedFields(ctx.actor.ability)(resource);
  const keys = Object.keys(query).filter((key) => !Object.hasOwn(LIST_PARAMETERS.shape, key));
  const filters = keys.map((key) =>
    filterOf(ctx.actor.ability, resource, fields, key, [query[key] ?? []].flat()),
  );
  const narrowing = [
    readScope(ctx.actor.ability, resource),
    ...filters,
    ...(view ? [await viewOf(ctx, resource, view)] : []),
  ];
  const search = q ? searchOf(ctx, resource, q) : undefined;
  return {
    where: allOf([...narrowing, search?.lookUp ?? ALWAYS]),
    scanWhere: search && allOf([...narrowing, search.scan]),
    filtered: keys.map((key) => splitFilterKey(key).path),
    sort: parseSort(resource, fields, _sort, _order),
    offset: _start,
    limit: _end - _start,
  };
}
