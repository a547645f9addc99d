import type { SelectQueryBuilder } from 'kysely';
import { notFound } from '@domain/errors';
import { fieldsOfKind, type AnyValues } from '@domain/fields';
import type { RecordMeta, Resource, Row } from '@domain/resource';
import type { BaseContext, Context } from '../context';
import { childTableOf, tableOf, untyped, type Predicate } from '../db/tables';
import { allOf, isOneOf, readScope } from './scope';
import { columnNames, fromColumns, inBatches } from './storage';

export type RowQuery = SelectQueryBuilder<Record<string, AnyValues>, string, AnyValues>;

/** Columns by value; a list means any of its values. */
export type Match = Record<string, unknown>;

const META = ['id', 'version', 'createdAt', 'updatedAt', 'label'];

export const selectRows = (ctx: BaseContext, resource: Resource): RowQuery =>
  untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select([...META, ...columnNames(resource.fields)]);

async function attachChildRows(ctx: BaseContext, resource: Resource, rows: Row[]): Promise<void> {
  for (const [name, field] of fieldsOfKind(resource.fields, 'rows')) {
    if (field.computed) continue;
    const byParent = new Map(rows.map((row) => [row.id, (row[name] = [] as AnyValues[])]));
    for (const ids of inBatches([...byParent.keys()])) {
      const children = await untyped(ctx.db)
        .selectFrom(childTableOf(resource, name))
        .selectAll()
        .where('parentId', 'in', ids)
        .orderBy('parentId')
        .orderBy('position')
        .execute();
      for (const child of children)
        byParent.get(child.parentId as number)?.push(fromColumns(field.fields, child));
    }
  }
}

/** Runs a query that began with `selectRows`, and answers whole rows with their children. */
export async function fetchRows<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  query: RowQuery,
): Promise<Row<R>[]> {
  const rows = (await query.execute()).map((stored): Row => {
    const { id, version, createdAt, updatedAt, label } = stored as RecordMeta;
    return { id, version, createdAt, updatedAt, label, ...fromColumns(resource.fields, stored) };
  });
  await attachChildRows(ctx, resource, rows);
  return rows as Row<R>[];
}

const toPredicate = (where: Match | Predicate): Predicate =>
  typeof where.toOperationNode === 'function'
    ? (where as Predicate)
    : allOf(Object.entries(where).map(([column, value]) => isOneOf(column, [value].flat())));

/** In a transaction the rows stay locked until it ends. SQLite needs no lock: it has one writer. */
const locking = (ctx: BaseContext, query: RowQuery): RowQuery =>
  ctx.db.isTransaction && ctx.engine === 'postgres' ? query.forNoKeyUpdate() : query;

/** Ignores access: for a feature's own checks and sums, never for rows that go back to the caller. */
export function loadRows<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  where: Match | Predicate,
): Promise<Row<R>[]> {
  return fetchRows(
    ctx,
    resource,
    locking(ctx, selectRows(ctx, resource).where(toPredicate(where)).orderBy('id')),
  );
}

/** Ignores access, as `loadRows` does. */
export async function loadRow<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  id: number,
): Promise<Row<R>> {
  const [row] = await loadRows(ctx, resource, { id });
  if (!row) throw notFound();
  return row;
}

/** The matching rows that the actor may read. */
export function findRows<R extends Resource>(
  ctx: Context,
  resource: R,
  where: Match | Predicate,
): Promise<Row<R>[]> {
  return loadRows(ctx, resource, allOf([toPredicate(where), readScope(ctx.actor.ability, resource)]));
}

/** A row that the actor may not read is as absent as one that does not exist. */
export async function findRow<R extends Resource>(ctx: Context, resource: R, id: number): Promise<Row<R>> {
  const [row] = await findRows(ctx, resource, { id });
  if (!row) throw notFound();
  return row;
}
