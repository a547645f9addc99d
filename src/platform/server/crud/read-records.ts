import { sql, type AliasedRawBuilder } from 'kysely';
import { grantedFieldNames } from '@platform/domain/ability';
import type { AnyValues } from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import type { ApiRecord, Resource, Row, Warning } from '@platform/domain/resource';
import type { Context } from '../context';
import { aggregate } from '../db/aggregate';
import { tableOf, untyped, type Predicate } from '../db/tables';
import { behaviourOf } from './behaviour';
import { narrowTo, parseChosenNames } from './chosen-fields';
import { getRow, getRowsById } from './get-rows';
import { attachLabels } from './labels';
import { parseListQuery, type QueryString } from './list-query';
import { readPageIds } from './page-ids';
import { blankUnreadable, readableValue } from './partly-readable';
import { ALWAYS } from './scope';

/** Fills the computed fields that `resource` declares, and takes out what this reader may not see. */
async function completeRows(ctx: Context, resource: Resource, rows: Row[]): Promise<Row[]> {
  const behaviour = behaviourOf(resource);
  for (const [name, { fill }] of Object.entries(behaviour.computed ?? {}))
    if (name in resource.fields) await fill(ctx, rows);
  const whole = (await behaviour.present?.(ctx, rows)) ?? rows;
  const granted = grantedFieldNames(ctx.actor.ability, 'read', resource);
  if (!granted) return whole;
  const isReadable = (name: string): boolean => granted.includes(name) || !(name in resource.fields);
  return (await blankUnreadable(ctx, resourceNamed(resource.name), whole)).map(
    (row) => Object.fromEntries(Object.entries(row).filter(([name]) => isReadable(name))) as Row,
  );
}

/** Turns rows into what this reader gets. */
export async function present<R extends Resource>(
  ctx: Context,
  resource: R,
  rows: Row<R>[],
): Promise<ApiRecord<R>[]> {
  const records = await completeRows(ctx, resource, rows);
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

async function findPage(
  ctx: Context,
  resource: Resource,
  query: QueryString,
): Promise<{ ids: number[]; total: number }> {
  const list = await parseListQuery(ctx, resource, query);
  const total = await countRows(ctx, resource, list.where);
  return { ids: await readPageIds(ctx, resource, list, total), total };
}

export async function listRecords<R extends Resource>(
  ctx: Context,
  resource: R,
  query: QueryString,
): Promise<{ records: ApiRecord<R>[]; total: number }> {
  const { ids, total } = await findPage(ctx, resource, query);
  return { records: await present(ctx, resource, await getRowsById(ctx, resource, ids)), total };
}

/** The same list, with only what its `_fields` names. */
export async function listChosenFields(
  ctx: Context,
  resource: Resource,
  { _fields, ...query }: QueryString,
): Promise<{ records: AnyValues[]; total: number }> {
  const { ids, total } = await findPage(ctx, resource, query);
  const names = parseChosenNames(ctx, resource, _fields);
  const narrow = narrowTo(resource, names);
  const rows: AnyValues[] = await completeRows(ctx, narrow, await getRowsById(ctx, narrow, ids));
  const blank = Object.fromEntries(names.map((name): [string, unknown] => [name, undefined]));
  const records = rows.map((row) => {
    const record = { ...blank };
    for (const name of names) record[name] = row[name];
    return record;
  });
  if (names.includes('labels')) await attachLabels(ctx, narrow.fields, records);
  return { records, total };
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
