/** A record's name is part of the label and search text of the rows that point at it, and so of theirs in turn. */
import { sql, type Generated } from 'kysely';
import { fieldsOfKind } from '@platform/domain/fields';
import { allResources, resourceNamed } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import { afterCommit, inTransaction, type BaseContext } from '../context';
import { tableOf, untyped } from '../db/tables';
import { isBesideLongWork, takeTurns } from '../db/take-turns';
import { derivedColumns } from './derived-columns';
import { getRowsUnchecked } from './get-rows';
import { isOneOf } from './scope';

declare module '../db/tables' {
  interface Tables {
    /** The rows that a large rename has yet to reach. */
    outdated_labels: { resource: string; recordId: number };
    /** Records renamed beside long work, whose rows the rename could not see. */
    renames_to_repeat: { id: Generated<number>; resource: string; recordId: number };
  }
}

/** As many as one transaction refreshes: a producer may have tens of thousands of invoices. */
const ROWS_AT_ONCE = 200;

const referencesTo = (renamed: Resource): { resource: Resource; column: string }[] =>
  allResources().flatMap((resource) =>
    fieldsOfKind(resource.fields, 'reference')
      .filter(([, field]) => field.to === renamed.name && !field.computed)
      .map(([column]) => ({ resource, column })),
  );

/** Returns the ids of those whose own label changed. */
async function refreshRows(ctx: BaseContext, resource: Resource, ids: number[]): Promise<number[]> {
  const rows = await getRowsUnchecked(ctx, resource, { id: ids });
  if (rows.length === 0) return [];
  const derived = await derivedColumns(ctx, resource, rows);
  const fresh = derived.map(
    ({ label, labelKey, searchText }, index) =>
      sql`(cast(${rows[index]?.id} as integer), ${label}, ${labelKey}, ${searchText})`,
  );
  const table = sql.table(tableOf(resource));
  await sql`update ${table} set label = column2, "labelKey" = column3, "searchText" = column4
    from (values ${sql.join(fresh)}) as fresh where ${table}.id = column1`.execute(ctx.db);
  return rows.filter(({ label }, index) => label !== derived[index]?.label).map(({ id }) => id);
}

/** Refreshes the rows that point at these while they fit in `room`, and queues the rest. Returns the room left. */
async function refreshReferrers(
  ctx: BaseContext,
  renamed: Resource,
  ids: number[],
  room: number,
): Promise<number> {
  const references = referencesTo(renamed);
  if (ids.length === 0 || references.length === 0) return room;
  if (await isBesideLongWork(ctx))
    await ctx.db
      .insertInto('renames_to_repeat')
      .values(ids.map((recordId) => ({ resource: renamed.name, recordId })))
      .execute();
  for (const { resource, column } of references) {
    const pointing = untyped(ctx.db).selectFrom(tableOf(resource)).select('id').where(isOneOf(column, ids));
    const found = (await pointing.limit(room + 1).execute()).map(({ id }) => Number(id));
    if (found.length > room) {
      await untyped(ctx.db)
        .insertInto('outdated_labels')
        .columns(['recordId', 'resource'])
        .expression(pointing.select(sql.lit(resource.name).as('resource')))
        .onConflict((clash) => clash.doNothing())
        .execute();
      afterCommit(ctx, refreshOutdatedLabels);
    } else if (found.length > 0) {
      room = await refreshReferrers(
        ctx,
        resource,
        await refreshRows(ctx, resource, found),
        room - found.length,
      );
    }
  }
  return room;
}

/** A small rename is whole when it commits. A large one goes on in short transactions, so that nobody waits for it. */
export async function followRename(ctx: BaseContext, renamed: Resource, id: number): Promise<void> {
  await refreshReferrers(ctx, renamed, [id], ROWS_AT_ONCE);
}

/** Once the long work has ended, its rows can be reached too. */
export async function repeatRenames(outer: BaseContext): Promise<void> {
  for (const { id, resource, recordId } of await outer.db
    .selectFrom('renames_to_repeat')
    .selectAll()
    .execute()) {
    const isRepeated = await inTransaction(outer, async (ctx) => {
      await takeTurns(ctx);
      if (await isBesideLongWork(ctx)) return false;
      await ctx.db.deleteFrom('renames_to_repeat').where('id', '=', id).execute();
      await followRename(ctx, resourceNamed(resource), recordId);
      return true;
    });
    if (!isRepeated) return;
  }
}

/** The rename's own request runs this. After a crash, a job does. */
export async function refreshOutdatedLabels(outer: BaseContext): Promise<void> {
  const first = outer.db.selectFrom('outdated_labels').select('resource').orderBy('resource').limit(1);
  for (let next = await first.executeTakeFirst(); next; next = await first.executeTakeFirst()) {
    const resource = resourceNamed(next.resource);
    await inTransaction(outer, async (ctx) => {
      await takeTurns(ctx);
      const { rows } = await sql<{ recordId: number }>`delete from outdated_labels
        where resource = ${resource.name} and "recordId" in
          (select "recordId" from outdated_labels where resource = ${resource.name} limit ${ROWS_AT_ONCE})
        returning "recordId"`.execute(ctx.db);
      const ids = rows.map(({ recordId }) => recordId);
      await refreshReferrers(ctx, resource, await refreshRows(ctx, resource, ids), 0);
    });
  }
}
