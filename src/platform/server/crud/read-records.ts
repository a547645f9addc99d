import { sql, type AliasedRawBuilder } from 'kysely';
import { grantedFieldNames } from '@platform/domain/ability';
import type { ApiRecord, Resource, Row, Warning } from '@platform/domain/resource';
import type { Context } from '../context';
import { aggregate } from '../db/aggregate';
import { tableOf, untyped, type Predicate } from '../db/tables';
import { behaviourOf } from './behaviour';
import { getRow, getRowsById } from './get-rows';
import { attachLabels } from './labels';
import { parseListQuery, type ListQuery, type QueryString } from './list-query';
import { blankUnreadable, readableValue } from './partly-readable';
import { ALWAYS } from './scope';

/** Turns rows into what this reader gets. Every record that leaves the server passes through here. */
export async function present<R extends Resource>(
  ctx: Context,
  resource: R,
  rows: Row<R>[],
): Promise<ApiRecord<R>[]> {
  const granted = grantedFieldNames(ctx.actor.ability, 'read', resource);
  const whole = (await behaviourOf(resource).present?.(ctx, rows)) ?? rows;
  const presented = granted ? await blankUnreadable(ctx, resource, whole) : whole;
  const isReadable = (name: string): boolean =>
    !granted || granted.includes(name) || !(name in resource.fields);
  const records = granted
    ? presented.map((row) => Object.fromEntries(Object.entries(row).filter(([name]) => isReadable(name))))
    : presented;
  await attachLabels(ctx, resource.fields, records);
  return records as ApiRecord<R>[];
}

export async function presentOne<R extends Resource>(
  ctx: Context,
  resource: R,
  row: Row<R>,
): Promise<ApiRecord<R>> {
  const [record] = await present(ctx, resource, [row]);
  return record as ApiRecord<R>;
}

export const readRecord = async <R extends Resource>(
  ctx: Context,
  resource: R,
  id: number,
): Promise<ApiRecord<R>> => presentOne(ctx, resource, await getRow(ctx, resource, id));

/** Picks the ids first: sorting and skipping then need only an index, not whole rows. */
export async function readPage<R extends Resource>(
  ctx: Context,
  resource: R,
  list: ListQuery,
): Promise<ApiRecord<R>[]> {
  const page = await untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select('id')
    .where(list.where)
    .orderBy(sql.join(list.order))
    .limit(list.limit)
    .offset(list.offset)
    .execute();
  return present(
    ctx,
    resource,
    await getRowsById(
      ctx,
      resource,
      page.map(({ id }) => id as number),
    ),
  );
}

const COUNT = sql<number>`count(*)`.as('count');

async function addUp(
  ctx: Context,
  resource: Resource,
  where: Predicate,
  sums: AliasedRawBuilder<number, string>[] = [],
): Promise<Record<string, number> & { count: number }> {
  const all = untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select([COUNT, ...sums]);
  // Only with no condition at all does SQLite count without visiting each row.
  const [totals] = await aggregate(ctx, where === ALWAYS ? all : all.where(where));
  return { count: 0, ...totals };
}

export const countRows = async (ctx: Context, resource: Resource, where: Predicate): Promise<number> =>
  (await addUp(ctx, resource, where)).count;

/** With this many matches for each row wanted, a scan in the list's order soon fills the page. */
const DENSE_MATCHES = 20;

export async function listRecords<R extends Resource>(
  ctx: Context,
  resource: R,
  query: QueryString,
): Promise<{ records: ApiRecord<R>[]; total: number }> {
  const list = await parseListQuery(ctx, resource, query);
  const total = await countRows(ctx, resource, list.where);
  if (total <= list.offset) return { records: [], total };
  const isDense = total >= DENSE_MATCHES * (list.offset + list.limit);
  const where = (isDense && list.scanWhere) || list.where;
  return { records: await readPage(ctx, resource, { ...list, where }), total };
}

/** The count and the declared sums over the whole filter. */
export async function totalRecords(
  ctx: Context,
  resource: Resource,
  query: QueryString,
): Promise<Record<string, number>> {
  const { where } = await parseListQuery(ctx, resource, query);
  const granted = grantedFieldNames(ctx.actor.ability, 'read', resource);
  const sums = (resource.totals ?? [])
    .filter((name) => granted?.includes(name) ?? true)
    .map((name) => {
      const value = readableValue(ctx.actor.ability, resource, name, sql.ref(name));
      return sql<number>`coalesce(sum(${value}), 0)`.as(name);
    });
  return addUp(ctx, resource, where, sums);
}

export async function readWarnings(ctx: Context, resource: Resource, id: number): Promise<Warning[]> {
  const row = await getRow(ctx, resource, id);
  return (await behaviourOf(resource).warnings?.(ctx, row)) ?? [];
}
