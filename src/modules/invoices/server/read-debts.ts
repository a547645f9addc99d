import { sql } from 'kysely';
import type { Day } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import type { BaseContext } from '@platform/server/context';
import { preparedByIds } from '@platform/server/db/prepared';
import { debtsOf, type Debt } from '../domain/debts';
import type { Invoice } from './invoice';

type Owed = Pick<Invoice, 'id' | 'date' | 'dueDate' | 'outstandingCents'>;

const correctivesOf = preparedByIds(({ db }, isAmongIds) =>
  db
    .selectFrom('invoices')
    .select(['correctsId', 'date', 'dueDate', 'totalCents'])
    .where(isAmongIds('correctsId'))
    // Wrapped, or SQLite would go through every issued invoice, by the index on the status.
    .where(sql<boolean>`coalesce(status = 'issued', false)`)
    .orderBy('date')
    .orderBy('id')
    .$narrowType<{ date: Day }>(),
);

/** Returns the debts of any of these invoices, from one query. */
export async function readDebts(ctx: BaseContext, all: readonly Owed[]): Promise<(invoice: Owed) => Debt[]> {
  const ids = all.filter(({ outstandingCents }) => outstandingCents > 0).map(({ id }) => id);
  const correctives = ids.length > 0 ? await correctivesOf(ctx, ids) : [];
  const byOriginal = groupBy(correctives, ({ correctsId }) => correctsId);
  return (invoice) => debtsOf(invoice, byOriginal.get(invoice.id) ?? []);
}

/** The unsettled invoices that a corrective has added to. Only these can owe on more than their own due date. */
export async function readRaisedDebts(ctx: BaseContext): Promise<Map<number, Debt[]>> {
  const raised = await ctx.db
    .selectFrom('invoices')
    .select(['id', 'date', 'dueDate', 'outstandingCents'])
    .where('outstandingCents', '>', 0)
    .where('id', 'in', (query) =>
      query
        .selectFrom('invoices as corrective')
        .select('corrective.correctsId')
        // Not `is not null`, for which SQLite reads the whole table instead of the index.
        .where('corrective.correctsId', '>', 0)
        .where('corrective.totalCents', '>', 0),
    )
    .execute();
  const debts = await readDebts(ctx, raised);
  return new Map(raised.map((invoice) => [invoice.id, debts(invoice)]));
}
