import type { Generated } from 'kysely';
import { conflict, invalid, notFound } from '@platform/domain/errors';
import {
  columnChoices,
  MAX_SAVED_VIEWS,
  type ListPreferences,
  type SavedView,
} from '@platform/domain/list-preferences';
import type { Resource } from '@platform/domain/resource';
import { sortKey } from '@platform/domain/text';
import { inTransaction, type Context } from '../context';

declare module '../db/tables' {
  interface Tables {
    list_columns: { userId: number; resource: string; columns: string };
    saved_views: {
      id: Generated<number>;
      userId: number;
      resource: string;
      name: string;
      query: string;
      columns: string;
    };
  }
}

const ownerOf = (ctx: Context, resource: Resource): { userId: number; resource: string } => ({
  userId: ctx.actor.id,
  resource: resource.name,
});

function storedColumns(ctx: Context, resource: Resource, columns: string[]): string {
  const choices = columnChoices(ctx.actor.ability, resource);
  if (columns.some((name) => !choices.includes(name))) throw invalid({ columns: 'unknown_field' });
  return [...new Set(columns)].join();
}

export async function readPreferences(ctx: Context, resource: Resource): Promise<ListPreferences> {
  const owner = ownerOf(ctx, resource);
  const chosen = await ctx.db
    .selectFrom('list_columns')
    .select('columns')
    .where((row) => row.and(owner))
    .executeTakeFirst();
  const views = await ctx.db
    .selectFrom('saved_views')
    .select(['id', 'name', 'query', 'columns'])
    .where((row) => row.and(owner))
    .execute();
  // The account's role, or the resource's fields, may have changed since.
  const choices = columnChoices(ctx.actor.ability, resource);
  const usable = (stored = ''): string[] => stored.split(',').filter((name) => choices.includes(name));
  return {
    columns: usable(chosen?.columns),
    views: views
      .map((view) => ({ ...view, columns: usable(view.columns) }))
      .sort((a, b) => (sortKey(a.name) < sortKey(b.name) ? -1 : 1)),
  };
}

export async function saveColumns(ctx: Context, resource: Resource, names: string[]): Promise<void> {
  const columns = storedColumns(ctx, resource, names);
  await ctx.db
    .insertInto('list_columns')
    .values({ ...ownerOf(ctx, resource), columns })
    .onConflict((clash) => clash.columns(['userId', 'resource']).doUpdateSet({ columns }))
    .execute();
}

/** Saving under a name that is in use replaces that view. */
export function saveView(outer: Context, resource: Resource, view: Omit<SavedView, 'id'>): Promise<void> {
  const content = { query: view.query, columns: storedColumns(outer, resource, view.columns) };
  return inTransaction(outer, async (ctx) => {
    const others = (await readPreferences(ctx, resource)).views.filter(({ name }) => name !== view.name);
    if (others.length >= MAX_SAVED_VIEWS) throw conflict('too_many_views', { max: MAX_SAVED_VIEWS });
    await ctx.db
      .insertInto('saved_views')
      .values({ ...ownerOf(ctx, resource), name: view.name, ...content })
      .onConflict((clash) => clash.columns(['userId', 'resource', 'name']).doUpdateSet(content))
      .execute();
  });
}

export async function deleteView(ctx: Context, resource: Resource, id: number): Promise<void> {
  const { numDeletedRows } = await ctx.db
    .deleteFrom('saved_views')
    .where((row) => row.and({ ...ownerOf(ctx, resource), id }))
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) throw notFound();
}
