/** What a filed return froze, and the differences that the office moved from one period to another. */
import type { Generated } from 'kysely';
import type { BaseContext } from '@platform/server/context';
import { fetchRows, selectRows } from '@platform/server/crud/get-rows';
import {
  negated,
  periodName,
  type Figures,
  type Form,
  type Item,
  type ReturnKey,
} from '../domain/tax-return';
import { filedReturns, type FiledReturn } from '../resource';

declare module '@platform/server/db/tables' {
  interface Tables {
    filed_figures: { returnId: number; content: string };
    carried_items: {
      id: Generated<number>;
      form: Form;
      fromPeriod: string;
      toPeriod: string;
      content: string;
    };
  }
}

/** The oldest period first. */
export const loadFiledReturns = (ctx: BaseContext, form: Form): Promise<FiledReturn[]> =>
  fetchRows(
    ctx,
    filedReturns,
    selectRows(ctx, filedReturns)
      .where('form', '=', form)
      .where('status', '=', 'active')
      .orderBy('year')
      .orderBy('quarter'),
  );

export async function loadFiled(ctx: BaseContext, key: ReturnKey): Promise<FiledReturn | undefined> {
  return (await loadFiledReturns(ctx, key.form)).find((filed) => periodName(filed) === periodName(key));
}

export async function loadFrozen({ db }: BaseContext, { id }: Pick<FiledReturn, 'id'>): Promise<Figures> {
  const { content } = await db
    .selectFrom('filed_figures')
    .select('content')
    .where('returnId', '=', id)
    .executeTakeFirstOrThrow();
  return JSON.parse(content) as Figures;
}

export async function freeze({ db }: BaseContext, { id }: FiledReturn, figures: Figures): Promise<void> {
  await db
    .insertInto('filed_figures')
    .values({ returnId: id, content: JSON.stringify(figures) })
    .execute();
}

export async function saveCarried(
  { db }: BaseContext,
  from: ReturnKey,
  to: ReturnKey,
  items: Item[],
): Promise<void> {
  await db
    .insertInto('carried_items')
    .values({
      form: from.form,
      fromPeriod: periodName(from),
      toPeriod: periodName(to),
      content: JSON.stringify(items),
    })
    .execute();
}

/** What this period has passed on, with its sign turned, and what it has been given. */
export async function loadCarried({ db }: BaseContext, key: ReturnKey): Promise<Item[]> {
  const name = periodName(key);
  const moves = await db
    .selectFrom('carried_items')
    .selectAll()
    .where('form', '=', key.form)
    .where((row) => row.or([row('fromPeriod', '=', name), row('toPeriod', '=', name)]))
    .orderBy('id')
    .execute();
  return moves.flatMap(({ fromPeriod, content }) =>
    (JSON.parse(content) as Item[]).map((item) =>
      fromPeriod === name
        ? negated(item)
        : // Only the boxes for corrections take a negative amount.
          {
            ...item,
            carriedFrom: fromPeriod,
            isCorrection: item.isCorrection || item.baseCents < 0 || item.taxCents < 0,
          },
    ),
  );
}
