import { sql } from 'kysely';
import { addDays, daysBetween, type Day } from '@platform/domain/dates';
import { lastDayOf, monthOf, shiftMonth } from '@platform/domain/months';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { today } from '@platform/server/settings/settings';
import { purchases } from '../resource';
import { insertPurchase, termsOf } from './prepare-purchase';

const MONTHS = { monthly: 1, quarterly: 3, yearly: 12 };

/** The same day of a later month, or its last. */
function monthsAfter(day: Day, months: number): Day {
  const last = lastDayOf(shiftMonth(monthOf(day), months));
  const same = last.slice(0, 8) + day.slice(8);
  return same > last || day === lastDayOf(monthOf(day)) ? last : same;
}

/** Drafts each recurring purchase that has fallen due. The newest of a series carries the mark, so none is made twice. */
export function repeatPurchases(outer: BaseContext): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const day = await today(ctx);
    const series = await getRowsUnchecked(ctx, purchases, sql<boolean>`repeats is not null`);
    for (const latest of series) {
      const { repeats, dueDate } = latest;
      const date = repeats && monthsAfter(latest.date, MONTHS[repeats]);
      if (!date || date > day) continue;
      await changeRow(ctx, purchases, latest, { repeats: null });
      const due = dueDate && addDays(date, daysBetween(latest.date, dueDate));
      series.push(await insertPurchase(ctx, { ...termsOf(latest), date, dueDate: due, repeats }));
    }
  });
}
