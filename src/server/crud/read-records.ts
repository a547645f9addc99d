import { sql } from 'kysely';
import { grantedFieldNames } from '@domain/ability';
import type { ApiRecord, Resource, Row, Warning } from '@domain/resource';
import type { Context } from '../context';
import { tableOf, untyped, type Predicate } from '../db/tables';
import { behaviourOf } from './behaviour';
import { attachLabels } from './labels';
import { parseListQuery, type ListQuery, type QueryString } from './list-query';
import { fetchRows, findRow, selectRows } from './load-rows';

/** Turns rows into what this reader gets. Every record that leaves the server passes through here. */
export async function present<R extends Resource>(
  ctx: Context,
  resource: R,
  rows: Row<R>[],
): Promise<ApiRecord<R>[]> {
  const granted = grantedFieldNames(ctx.actor.ability, 'read', resource);
  const presented = (await behaviourOf(ctx, resource).present?.(ctx, rows)) ?? rows;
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
): Promise<ApiRecord<R>> => presentOne(ctx, resource, await findRow(ctx, resource, id));

export async function readPage<R extends Resource>(
  ctx: Context,
  resource: R,
  list: ListQuery,
): Promise<ApiRecord<R>[]> {
  const query = selectRows(ctx, resource)
    .where(list.where)
    .orderBy(sql.join(list.order))
    .limit(list.limit)
    .offset(list.offset);
  return present(ctx, resource, await fetchRows(ctx, resource, query));
}

export async function countRows(ctx: Context, resource: Resource, where: Predicate): Promise<number> {
  const { total } = await untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select(sql<number>`count(*)`.as('total'))
    .where(where)
    .executeTakeFirstOrThrow();
  return total;
}

export async function listRecords<R extends Resource>(
  ctx: Context,
  resource: R,
  query: QueryString,
): Promise<{ records: ApiRecord<R>[]; total: number }> {
  const list = await parseListQuery(ctx, resource, query);
  const records = await readPage(ctx, resource, list);
  const isLastPage = records.length < list.limit && (records.length > 0 || list.offset === 0);
  return {
    records,
    total: isLastPage ? list.offset + records.length : await countRows(ctx, resource, list.where),
  };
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
    .map((name) => sql<number>`coalesce(sum(${sql.ref(name)}), 0)`.as(name));
  return untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select([sql<number>`count(*)`.as('count'), ...sums])
    .where(where)
    .executeTakeFirstOrThrow();
}

export async function readWarnings(ctx: Context, resource: Resource, id: number): Promise<Warning[]> {
  const row = await findRow(ctx, resource, id);
  return (await behaviourOf(ctx, resource).warnings?.(ctx, row)) ?? [];
}
