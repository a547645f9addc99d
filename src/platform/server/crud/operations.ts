/** What a route does, callable from anywhere: each checks access, and honours the module's replacements. */
import { conflict, notFound } from '@platform/domain/errors';
import { matches, type Resource, type Row } from '@platform/domain/resource';
import { parseValues } from '@platform/domain/validation/parse';
import { inTransaction, type Context } from '../context';
import type { Attachment } from '../files/files';
import { behaviourOf } from './behaviour';
import { checkLinks } from './check-links';
import { getRow } from './get-rows';
import { authorise, checkVersion, createRecord, deleteRecord, updateRecord } from './write-records';

export const create = <R extends Resource>(outer: Context, resource: R, input: unknown): Promise<Row<R>> =>
  inTransaction(
    outer,
    (ctx) => behaviourOf(resource).create?.(ctx, input) ?? createRecord(ctx, resource, input),
  ) as Promise<Row<R>>;

export const update = <R extends Resource>(
  outer: Context,
  resource: R,
  id: number,
  input: unknown,
): Promise<Row<R>> =>
  inTransaction(
    outer,
    (ctx) => behaviourOf(resource).update?.(ctx, id, input) ?? updateRecord(ctx, resource, id, input),
  ) as Promise<Row<R>>;

export const remove = (outer: Context, resource: Resource, id: number): Promise<void> =>
  inTransaction(outer, (ctx) => behaviourOf(resource).remove?.(ctx, id) ?? deleteRecord(ctx, resource, id));

export function runAction<R extends Resource>(
  outer: Context,
  resource: R,
  id: number,
  verb: string,
  input?: unknown,
): Promise<Row<R>> {
  const action = resource.actions?.[verb];
  const handler = behaviourOf(resource).actions?.[verb];
  if (!action || !handler) throw new Error(`${resource.name} has no action ${verb}`);
  return inTransaction(outer, async (ctx) => {
    const row = await getRow(ctx, resource, id);
    authorise(ctx, verb, resource, row);
    if (action.doneWhen && matches(row, action.doneWhen)) return row;
    if (!matches(row, action.when)) throw conflict('action_not_available');
    checkVersion(input, row.version);
    const values = parseValues(action.input ?? {}, input);
    await checkLinks(ctx, action.input ?? {}, values, row);
    return (await handler(ctx, row, values)) as Row<R>;
  });
}

export async function download(
  ctx: Context,
  resource: Resource,
  id: number,
  verb: string,
): Promise<Attachment> {
  const handler = behaviourOf(resource).downloads?.[verb];
  if (!handler) throw notFound();
  const row = await getRow(ctx, resource, id);
  if (!matches(row, resource.downloads?.[verb]?.when)) throw conflict('action_not_available');
  return handler(ctx, row);
}
