import { sql, type SelectQueryBuilder } from 'kysely';
import type { Ability } from '@platform/domain/ability';
import { notFound } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import { META_NAMES, type Resource, type Row } from '@platform/domain/resource';
import type { BaseContext, Context } from '../context';
import { preparedByIds } from '../db/prepared';
import { childTablesOf, tableOf, untyped, type Database, type Predicate } from '../db/tables';
import { takeTurns } from '../db/take-turns';
import { memoise } from '../memoise';
import { allOf, isOneOf, readScope } from './scope';
import { columnNames, rowReader } from './storage';

export type RowQuery = SelectQueryBuilder<Record<string, AnyValues>, string, AnyValues>;

/** Columns by value; a list means any of its values. */
export type Match = Record<string, unknown>;

/** As one piece of text: Kysely takes longer to build fifty columns than the database to read them. */
const columnList = memoise((resource: Resource) =>
  sql.raw([...META_NAMES, ...columnNames(resource.fields)].map((name) => `"${name}"`).join(', ')),
);

export const selectRows = (ctx: Database, resource: Resource): RowQuery =>
  untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select(columnList(resource) as never);

const childQueries = memoise((resource: Resource) =>
  childTablesOf(resource).map(({ name, table, fields }) => ({
    name,
    read: rowReader(fields),
    load: preparedByIds(({ db }, isAmongIds) =>
      untyped(db)
        .selectFrom(table)
        .select(['parentId', ...columnNames(fields)])
        .where(isAmongIds('parentId'))
        .orderBy('parentId')
        .orderBy('position'),
    ),
  })),
);

const readerOf = memoise((resource: Resource) => rowReader(resource.fields, META_NAMES));

async function toRows<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  stored: AnyValues[],
): Promise<Row<R>[]> {
  const rows = stored.map(readerOf(resource));
  if (rows.length === 0) return [];
  for (const { name, read, load } of childQueries(resource)) {
    const byParent = new Map(rows.map((row) => [row.id, (row[name] = [] as AnyValues[])]));
    for (const child of await load(ctx, [...byParent.keys()]))
      byParent.get(child.parentId)?.push(read(child));
  }
  return rows as Row<R>[];
}

/** Runs a query that began with `selectRows`, and returns whole rows with their children. */
export const fetchRows = async <R extends Resource>(
  ctx: BaseContext,
  resource: R,
  query: RowQuery,
): Promise<Row<R>[]> => toRows(ctx, resource, await query.execute());

const toPredicate = (where: Match | Predicate): Predicate =>
  typeof where.toOperationNode === 'function'
    ? (where as Predicate)
    : allOf(Object.entries(where).map(([column, value]) => isOneOf(column, [value].flat())));

/** As `getRowsUnchecked`, without waiting for a turn: another transaction may change the rows before this one ends. */
export const peekRowsUnchecked = <R extends Resource>(
  ctx: BaseContext,
  resource: R,
  where: Match | Predicate,
): Promise<Row<R>[]> =>
  fetchRows(ctx, resource, selectRows(ctx, resource).where(toPredicate(where)).orderBy('id'));

/** Ignores access: for a module's own checks and sums, never for rows that go back to the caller. */
export async function getRowsUnchecked<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  where: Match | Predicate,
): Promise<Row<R>[]> {
  await takeTurns(ctx);
  return peekRowsUnchecked(ctx, resource, where);
}

const uncheckedQuery = memoise((resource: Resource) =>
  preparedByIds<AnyValues>((database, isAmongIds) => selectRows(database, resource).where(isAmongIds('id'))),
);

/** Ignores access, as `getRowsUnchecked` does. */
export async function getRowUnchecked<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  id: number,
): Promise<Row<R>> {
  await takeTurns(ctx);
  const [row] = await toRows(ctx, resource, await uncheckedQuery(resource)(ctx, [id]));
  if (!row) throw notFound();
  return row;
}

/** The matching rows that the actor may read. */
export function getRows<R extends Resource>(
  ctx: Context,
  resource: R,
  where: Match | Predicate,
): Promise<Row<R>[]> {
  return getRowsUnchecked(ctx, resource, allOf([toPredicate(where), readScope(ctx.actor.ability, resource)]));
}

const byIdQuery = memoise((ability: Ability) =>
  memoise((resource: Resource) =>
    preparedByIds<AnyValues>((database, isAmongIds) =>
      selectRows(database, resource)
        .where(isAmongIds('id'))
        // Wrapped, or SQLite would go through all that the reader may see, by the scope's index.
        // By name, as the scope may go through fields that a narrowed declaration lacks.
        .where(sql<boolean>`coalesce(${readScope(ability, resourceNamed(resource.name))}, false)`),
    ),
  ),
);

/** Those of these rows that the actor may read, in the order given, and without waiting for a turn. */
export async function getRowsById<R extends Resource>(
  ctx: Context,
  resource: R,
  ids: number[],
): Promise<Row<R>[]> {
  const found = new Map((await byIdQuery(ctx.actor.ability)(resource)(ctx, ids)).map((row) => [row.id, row]));
  return toRows(
    ctx,
    resource,
    ids.map((id) => found.get(id)).filter((row) => row !== undefined),
  );
}

/** A row that the actor may not read is as absent as one that does not exist. */
export async function getRow<R extends Resource>(ctx: Context, resource: R, id: number): Promise<Row<R>> {
  await takeTurns(ctx);
  const [row] = await getRowsById(ctx, resource, [id]);
  if (!row) throw notFound();
  return row;
}
