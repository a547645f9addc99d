import type { Values } from '@platform/domain/fields';
import type { Resource, Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { changeRow } from '@platform/server/crud/write-rows';

type Handler<R extends Resource> = (ctx: Context, row: Row<R>) => Promise<Row<R>>;

/** Handlers for the actions that only move a record to another status, given by verb. */
export function statusActions<R extends Resource, Verb extends string>(
  resource: R,
  statuses: Record<Verb, Values<R['fields']>['status']>,
): Record<Verb, Handler<R>> {
  const handlers = Object.entries(statuses).map(([verb, status]): [string, Handler<R>] => [
    verb,
    (ctx, row) => changeRow<Resource>(ctx, resource, row, { status }, verb) as Promise<Row<R>>,
  ]);
  return Object.fromEntries(handlers) as Record<Verb, Handler<R>>;
}
