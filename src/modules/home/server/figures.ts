import { sql } from 'kysely';
import type { Resource } from '@platform/domain/resource';
import type { Figure } from '@platform/domain/task';
import type { Context } from '@platform/server/context';
import { parseListQuery } from '@platform/server/crud/list-query';
import { tableOf, untyped } from '@platform/server/db/tables';

export type Filters = Record<string, string | string[]>;

export function listPath(path: string | undefined, filters: Filters): string {
  const pairs = Object.entries(filters).flatMap(([key, values]) =>
    [values].flat().map((value) => [key, value]),
  );
  return `${path}?${new URLSearchParams(pairs).toString()}`;
}

export interface FigureQuery {
  name: string;
  resource: Resource;
  filters: Filters;
  /** The money field to add up. */
  sums?: string;
}

/** Counted with the very filters that its link opens the list with, so that the two cannot disagree. */
export async function readFigure(
  ctx: Context,
  { name, resource, filters, sums }: FigureQuery,
): Promise<Figure> {
  const { where } = await parseListQuery(ctx, resource, filters);
  const totals = await untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select(sql<number>`count(*)`.as('count'))
    .$if(Boolean(sums), (query) =>
      query.select(sql<number>`coalesce(sum(${sql.ref(sums ?? '')}), 0)`.as('cents')),
    )
    .where(where)
    .executeTakeFirstOrThrow();
  return { name, ...totals, path: listPath(resource.path, filters) };
}
