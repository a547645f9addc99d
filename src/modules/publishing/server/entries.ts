import { sql } from 'kysely';
import type { Resource, Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { tableOf, untyped, type Predicate } from '@platform/server/db/tables';

export interface Tally {
  count: number;
  /** One of them is the actor's. */
  own: boolean;
}

/**
 * People's entries on a published record: a participation, an application. The record's actions run with
 * it locked, so two requests of one person cannot both find that there is none yet.
 */
export class Entries<R extends Resource> {
  constructor(
    private readonly resource: R,
    private readonly parentField: keyof R['fields'] & string,
  ) {}

  async own(ctx: Context, parentId: number): Promise<Row<R> | undefined> {
    const [entry] = await getRowsUnchecked(ctx, this.resource, {
      [this.parentField]: parentId,
      userId: ctx.actor.id,
    });
    return entry;
  }

  /** For a view: the records on which the actor has an entry. */
  enteredBy(ctx: Context): Predicate {
    const table = sql.table(tableOf(this.resource));
    return sql`id in (select ${sql.ref(this.parentField)} from ${table} where "userId" = ${ctx.actor.id})`;
  }

  /** Counts the entries of a page of records in one query. It names nobody, so any reader may be told. */
  async tally(ctx: Context, parents: { id: number }[]): Promise<(parent: { id: number }) => Tally> {
    const ids = parents.map(({ id }) => id);
    const rows = await untyped(ctx.db)
      .selectFrom(tableOf(this.resource))
      .select([
        sql<number>`${sql.ref(this.parentField)}`.as('parentId'),
        sql<number>`count(*)`.as('count'),
        sql<number>`count(case when "userId" = ${ctx.actor.id} then 1 end)`.as('own'),
      ])
      .where(isOneOf(this.parentField, ids))
      .groupBy(sql.ref(this.parentField))
      .execute();
    const tallies = new Map(rows.map(({ parentId, count, own }) => [parentId, { count, own: own > 0 }]));
    return ({ id }) => tallies.get(id) ?? { count: 0, own: false };
  }
}
