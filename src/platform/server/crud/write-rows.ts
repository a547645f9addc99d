/**
 * The only writers of a resource's tables. They keep versions, search columns and history, but check
 * no access: call them inside a transaction, from a write or an action that already has.
 */
import { conflict } from '@platform/domain/errors';
import { filterFields, initialValues, type AnyValues, type Values } from '@platform/domain/fields';
import type { Resource, Row } from '@platform/domain/resource';
import { changedValues, describeChanges, recordAudit } from '../audit';
import type { BaseContext } from '../context';
import { preparedInsert } from '../db/prepared';
import { childTablesOf, tableOf, untyped } from '../db/tables';
import { takeTurns } from '../db/take-turns';
import { memoise } from '../memoise';
import { changedDerivedColumns, derivedColumnNames, derivedColumns } from './derived-columns';
import { followRename } from './follow-rename';
import { columnNames, toColumns } from './storage';

type Changes<R extends Resource> = Partial<Values<R['fields']>>;

const childWriters = memoise((resource: Resource) =>
  childTablesOf(resource).map((child) => ({
    ...child,
    insert: preparedInsert(child.table, ['parentId', 'position', ...columnNames(child.fields)]),
  })),
);

async function writeChildRows(
  ctx: BaseContext,
  resource: Resource,
  parentId: number,
  values: AnyValues,
  replacing: boolean,
): Promise<void> {
  for (const { name, table, fields, insert } of childWriters(resource)) {
    const rows = values[name] as AnyValues[] | undefined;
    if (!rows) continue;
    if (replacing) await untyped(ctx.db).deleteFrom(table).where('parentId', '=', parentId).execute();
    for (const [position, row] of rows.entries())
      await insert(ctx, { ...toColumns(fields, { ...initialValues(fields), ...row }), parentId, position });
  }
}

const storedFields = memoise((resource: Resource) =>
  filterFields(resource.fields, (field) => !field.computed),
);

const inserterOf = memoise((resource: Resource) =>
  preparedInsert(
    tableOf(resource),
    ['version', 'createdAt', 'updatedAt', ...columnNames(resource.fields), ...derivedColumnNames(resource)],
    { returnsId: true },
  ),
);

export async function insertRow<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  given: Changes<R>,
  action = 'create',
): Promise<Row<R>> {
  const blank = initialValues(storedFields(resource));
  const changes = changedValues(resource.fields, blank, given);
  const meta = { version: 1, createdAt: ctx.now.toISOString(), updatedAt: ctx.now.toISOString() };
  const row = { id: 0, ...meta, label: '', ...blank, ...changes };
  const [derived] = await derivedColumns(ctx, resource, [row]);
  row.id = await inserterOf(resource)(ctx, Object.assign(toColumns(resource.fields, row), meta, derived));
  row.label = derived?.label ?? '';
  await writeChildRows(ctx, resource, row.id, row, false);
  await recordAudit(ctx, resource.name, action, row, describeChanges(resource.fields, {}, changes));
  return row as Row<R>;
}

/** Writes only what differs. A plain update that changes nothing leaves no trace. */
export async function changeRow<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  row: Row<R>,
  given: Changes<R>,
  action = 'update',
): Promise<Row<R>> {
  const changes = changedValues(resource.fields, row, given);
  if (action === 'update' && Object.keys(changes).length === 0) return row;
  await takeTurns(ctx);
  const derived = await changedDerivedColumns(ctx, resource, row, changes);
  const meta = { version: row.version + 1, updatedAt: ctx.now.toISOString() };
  // Children first: the parent's new state may lock them.
  await writeChildRows(ctx, resource, row.id, changes, true);
  const { numUpdatedRows } = await untyped(ctx.db)
    .updateTable(tableOf(resource))
    .set({ ...meta, ...toColumns(resource.fields, changes), ...derived })
    .where('id', '=', row.id)
    .where('version', '=', row.version)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw conflict('stale_version');
  const next = { ...row, ...changes, ...meta, label: derived.label ?? row.label } as Row<R>;
  await recordAudit(ctx, resource.name, action, next, describeChanges(resource.fields, row, changes));
  if (next.label !== row.label) await followRename(ctx, resource, row.id);
  return next;
}

export async function removeRow(ctx: BaseContext, resource: Resource, row: Row): Promise<void> {
  await untyped(ctx.db).deleteFrom(tableOf(resource)).where('id', '=', row.id).execute();
  await recordAudit(ctx, resource.name, 'delete', row);
}
