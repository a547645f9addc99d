/** Finds the ids on one page of a list. Sorting and skipping then need only an index, not whole rows. */
import { sql, type RawBuilder } from 'kysely';
import { resourceNamed } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import type { Context } from '../context';
import { prepared } from '../db/prepared';
import { tableOf, untyped, type Predicate } from '../db/tables';
import { memoise } from '../memoise';
import { defaultSortName, orderBy, sortColumn, sortValue, type SortKey } from './list-order';
import type { ListQuery } from './list-query';
import { partlyReadableFields } from './partly-readable';
import { allOf, ALWAYS } from './scope';

/** Selects ids in order. It need not look past the first `depth` of them. */
type IdQuery = (depth: number) => RawBuilder<unknown>;

/** With this many matches for each row wanted, a scan in the list's order soon fills the page. */
const DENSE_MATCHES = 20;
/** When the filter keeps this share of a table, going down the sort index beats sorting all that it keeps. */
const BROAD_SHARE = 0.2;

/** Near enough to the number of rows, without counting them. */
const lastIdOf = memoise((resource: Resource) =>
  prepared(({ db }) =>
    untyped(db)
      .selectFrom(tableOf(resource))
      .select(sql<number>`max(id)`.as('id')),
  ),
);

/** The default order has ordinary indexes instead, which also hold a member's scope. */
const hasSortIndex = (resource: Resource, { name }: SortKey): boolean =>
  Boolean(resource.large) && name in resource.fields && name !== defaultSortName(resource);

/** Written exactly as `Schema.sortIndexes` writes it, or the index is not used. */
function indexedValue({ engine }: Context, resource: Resource, key: SortKey): RawBuilder<unknown> {
  const value = sortValue(resource, key);
  return engine === 'sqlite' && key.field.kind !== 'longText' ? sql`+${value}` : value;
}

const selectIds =
  (resource: Resource, where: Predicate, order: RawBuilder<unknown>): IdQuery =>
  () =>
    sql`select id from ${sql.table(tableOf(resource))} where ${where} order by ${order}`;

/** Literals, as SQLite plans a query again each time that its limit is bound. */
const sliceOf = (query: IdQuery, offset: number, limit: number): RawBuilder<unknown> =>
  sql`${query(offset + limit)} limit ${sql.lit(limit)} offset ${sql.lit(offset)}`;

async function fetchIds(ctx: Context, query: IdQuery, offset: number, limit: number): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`${sliceOf(query, offset, limit)}`.execute(ctx.db);
  return rows.map(({ id }) => id);
}

/** Goes through the records pointed at, by name, and through the rows of each. */
function byTargetName(ctx: Context, resource: Resource, where: Predicate, key: SortKey, to: string): IdQuery {
  const [table, direction] = [sql.table(tableOf(resource)), sql.raw(key.direction)];
  const value = indexedValue(ctx, resource, key);
  const targets = sql`(select id as "targetId", "labelKey" as "targetKey"
    from ${sql.table(tableOf(resourceNamed(to)))}) as targets`;
  const order = sql`order by "targetKey" ${direction}, "targetId" ${direction}, id ${direction}`;
  if (ctx.engine === 'sqlite')
    return () =>
      sql`select id from ${targets} cross join ${table} where ${value} = +"targetId" and ${where} ${order}`;
  // A range: given an equality, PostgreSQL may go down the primary key instead, once for every target.
  return (depth) => sql`select id from ${targets} cross join lateral (
    select id from ${table} where ${value} between "targetId" and "targetId" and ${where}
    order by ${value} ${direction}, id ${direction} limit ${sql.lit(depth)}) as pointing ${order}`;
}

function selectFilled(ctx: Context, resource: Resource, where: Predicate, key: SortKey): IdQuery {
  const [{ field }, column, direction] = [key, sortColumn(resource, key), sql.raw(key.direction)];
  const isFilled = allOf([sql`${column} is not null`, where]);
  if (field.kind !== 'reference')
    return selectIds(
      resource,
      isFilled,
      sql`${indexedValue(ctx, resource, key)} ${direction}, id ${direction}`,
    );
  if (field.to !== resource.name) return byTargetName(ctx, resource, isFilled, key, field.to);
  // Few rows correct or replace another. Not `is not null`, for which SQLite reads the whole table.
  return selectIds(resource, allOf([sql`${column} > 0`, where]), orderBy(ctx, resource, [key]));
}

/** One index cannot put empty values last in both directions, so the rows without a value are a query of their own. */
async function readFilledThenEmpty(
  ctx: Context,
  [filled, empty]: [IdQuery, IdQuery],
  offset: number,
  limit: number,
): Promise<number[]> {
  const ids = await fetchIds(ctx, filled, offset, limit);
  if (ids.length === limit) return ids;
  if (ids.length > 0 || offset === 0) return [...ids, ...(await fetchIds(ctx, empty, 0, limit - ids.length))];
  const { rows } = await sql<{ count: number }>`
    select count(*) as count from (${sliceOf(filled, 0, offset)}) as filled`.execute(ctx.db);
  return fetchIds(ctx, empty, offset - (rows[0]?.count ?? 0), limit);
}

/** `total` is how many rows match, which tells more about the best way to them than either planner knows. */
export async function readPageIds(
  ctx: Context,
  resource: Resource,
  list: ListQuery,
  total: number,
): Promise<number[]> {
  const { offset, sort } = list;
  const limit = Math.min(list.limit, total - offset);
  if (limit <= 0) return [];
  const isDense = total >= DENSE_MATCHES * (offset + limit);
  const matches = (isDense && list.scanWhere) || list.where;
  const sortMatches = (where: Predicate): Promise<number[]> =>
    fetchIds(ctx, selectIds(resource, where, orderBy(ctx, resource, sort)), offset, limit);

  const [key] = sort;
  if (!key || sort.length > 1 || !hasSortIndex(resource, key)) return sortMatches(matches);
  if (partlyReadableFields(ctx.actor.ability)(resource).includes(key.name)) return sortMatches(list.where);
  // A range of dates, by date: only the column's ordinary index can start at the range.
  if (ctx.engine === 'sqlite' && list.filtered.includes(key.name)) return sortMatches(matches);
  const [last] = list.where === ALWAYS ? [] : await lastIdOf(resource)(ctx);
  const isBroad = total >= BROAD_SHARE * (last?.id ?? 0);
  const isReference = key.field.kind === 'reference';
  if (isReference && !isBroad) return sortMatches(list.where);

  // Wrapped, to hide the filter's own indexes. SQLite would take one however many rows it gives, and PostgreSQL would
  // read one again for each record pointed at.
  const hidesFilter = isBroad && (ctx.engine === 'sqlite' || isReference);
  const where: Predicate = hidesFilter ? sql`coalesce(${matches}, false)` : matches;
  const [column, direction] = [sortColumn(resource, key), sql.raw(key.direction)];
  const filled = selectFilled(ctx, resource, where, key);
  const empty = selectIds(resource, allOf([sql`${column} is null`, where]), sql`id ${direction}`);
  return readFilledThenEmpty(ctx, [filled, empty], offset, limit);
}
