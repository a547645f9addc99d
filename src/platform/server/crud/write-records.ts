import { z } from 'zod';
import { canOn, writableFields, type Ability } from '@platform/domain/ability';
import { conflict, forbidden } from '@platform/domain/errors';
import { initialValues, type AnyValues, type Values } from '@platform/domain/fields';
import { matches, type Resource, type Row } from '@platform/domain/resource';
import { parseChanges, parseWith } from '@platform/domain/validation/parse';
import { inTransaction, type Context } from '../context';
import { untyped } from '../db/tables';
import { memoise } from '../memoise';
import { behaviourOf } from './behaviour';
import { checkRow } from './check-row';
import { getRow } from './get-rows';
import { linkColumns } from './link-columns';
import { changeRow, insertRow, removeRow } from './write-rows';

const VERSIONED = z.object({ version: z.int().optional() });

/** A request that names the version it read is refused once someone else has written. */
export function checkVersion(input: unknown, current: number): void {
  const { version = current } = parseWith(VERSIONED, input ?? {});
  if (version !== current) throw conflict('stale_version');
}

export function authorise(ctx: Context, action: string, resource: Resource, row: AnyValues): void {
  if (!canOn(ctx.actor.ability, action, resource, row)) throw forbidden();
}

const writableBy = memoise((ability: Ability) =>
  memoise((resource: Resource) => ({
    create: writableFields(ability, 'create', resource),
    update: writableFields(ability, 'update', resource),
  })),
);

/** What the request sets, less the fields that this actor may not. */
function permittedChanges(
  ctx: Context,
  action: 'create' | 'update',
  resource: Resource,
  input: unknown,
): AnyValues {
  const writable = writableBy(ctx.actor.ability)(resource)[action];
  return Object.fromEntries(
    Object.entries(parseChanges(resource.fields, input)).filter(([name]) => name in writable),
  );
}

async function findEditable<R extends Resource>(
  ctx: Context,
  action: string,
  resource: R,
  id: number,
): Promise<Row<R>> {
  const row = await getRow(ctx, resource, id);
  authorise(ctx, action, resource, row);
  if (!matches(row, resource.editableWhile)) throw conflict('record_locked');
  return row;
}

export function createRecord<R extends Resource>(
  outer: Context,
  resource: R,
  input: unknown,
): Promise<Row<R>> {
  return inTransaction(outer, async (ctx) => {
    if (!ctx.actor.ability.can('create', resource.name)) throw forbidden();
    const given = { ...initialValues(resource.fields), ...permittedChanges(ctx, 'create', resource, input) };
    if (resource.owner) given[resource.owner] ??= ctx.actor.id;
    const values = await checkRow(ctx, resource, given);
    authorise(ctx, 'create', resource, values);
    return insertRow(ctx, resource, values as Values<R['fields']>);
  });
}

export function updateRecord<R extends Resource>(
  outer: Context,
  resource: R,
  id: number,
  input: unknown,
): Promise<Row<R>> {
  return inTransaction(outer, async (ctx) => {
    const row = await findEditable(ctx, 'update', resource, id);
    checkVersion(input, row.version);
    const values = await checkRow(
      ctx,
      resource,
      { ...row, ...permittedChanges(ctx, 'update', resource, input) },
      row,
    );
    authorise(ctx, 'update', resource, values);
    return changeRow(ctx, resource, row, values as Values<R['fields']>);
  });
}

/** The first resource that still points at this record, if any. */
export async function findReferrer(
  ctx: Context,
  target: Resource,
  id: number,
): Promise<Resource | undefined> {
  for (const { resource, table, column, field } of linkColumns()) {
    if (field.kind !== 'reference' || field.to !== target.name) continue;
    const referring = untyped(ctx.db).selectFrom(table).select(column).where(column, '=', id).limit(1);
    if (await referring.executeTakeFirst()) return resource;
  }
  return undefined;
}

async function removeAndFollow(ctx: Context, resource: Resource, row: Row): Promise<void> {
  await removeRow(ctx, resource, row);
  await behaviourOf(resource).afterRemove?.(ctx, row);
}

export function deleteRecord(outer: Context, resource: Resource, id: number): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const row = await findEditable(ctx, 'delete', resource, id);
    const referrer = await findReferrer(ctx, resource, id);
    if (referrer) throw conflict('record_in_use', { resource: referrer.name });
    await removeAndFollow(ctx, resource, row);
  });
}

/** Deletes a record that another change has left with no purpose, unless one points at it. Returns whether it went. */
export async function discardUnchecked(ctx: Context, resource: Resource, row: Row): Promise<boolean> {
  if (await findReferrer(ctx, resource, row.id)) return false;
  await removeAndFollow(ctx, resource, row);
  return true;
}
