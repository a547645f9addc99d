/** The returns of before the opening day, which the year's returns add up and which someone else has filed. */
import type { OpeningStep } from '@modules/opening';
import { loadOpeningDay } from '@modules/opening/server';
import { addDays, earlierOf, yearOf } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { quarterOf, QUARTERS, shiftQuarter } from '@platform/domain/quarters';
import { inTransaction, type Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { create, runAction } from '@platform/server/crud/operations';
import { today } from '@platform/server/settings/settings';
import { RESULT_BOX } from '../domain/boxes';
import { returnsAfter } from '../domain/obligations';
import { EARLIER_PATH, returnName, type DueReturn } from '../domain/tax-return';
import { filedReturns } from '../resource';
import { loadFiled } from './filed-figures';
import { readDueReturns } from './read-return';

/** Those of the opening day's year or, until one of its quarters has ended, those that close the year before. */
export async function readEarlierReturns(ctx: Context): Promise<DueReturn[]> {
  const openingDay = await loadOpeningDay(ctx);
  if (!openingDay) return [];
  const last = shiftQuarter(quarterOf(addDays(openingDay, 1)), -1);
  const quarters = last.year < yearOf(openingDay) ? [4] : QUARTERS.slice(0, last.quarter);
  const due = await readDueReturns(
    ctx,
    quarters.flatMap((quarter) => returnsAfter({ year: last.year, quarter })),
  );
  return due.filter(({ form, isEmpty }) => !isEmpty || form in RESULT_BOX);
}

/** One that was marked so before takes the figures of what has been brought in since. */
export function markFiledElsewhere(outer: Context, names: string[]): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const day = await today(ctx);
    const chosen = (await readEarlierReturns(ctx)).filter((each) => names.includes(returnName(each)));
    if (chosen.length < new Set(names).size) throw conflict('action_not_available');
    for (const { form, year, quarter, dueOn } of chosen) {
      const marked = await loadFiled(ctx, { form, year, quarter });
      if (marked?.filedElsewhere) await runAction(ctx, filedReturns, marked.id, 'withdraw');
      await create(ctx, filedReturns, {
        form,
        year,
        quarter,
        filedOn: earlierOf(dueOn, day),
        filedElsewhere: true,
      });
    }
  });
}

export async function readReturnsStep(ctx: Context): Promise<OpeningStep[]> {
  const day = await today(ctx);
  const returns = await readEarlierReturns(ctx);
  if (returns.length === 0) return [];
  const isOpen = ({ isFiled, hasDifference, dueOn }: DueReturn): boolean =>
    isFiled ? hasDifference : dueOn < day;
  const count = returns.filter(({ isFiled }) => isFiled).length;
  return [{ name: 'returns', path: EARLIER_PATH, count, isDone: !returns.some(isOpen) }];
}

/** What a return froze and posted depends on that day. Those filed elsewhere are quickly marked again. */
export async function followOpeningDay(ctx: Context): Promise<void> {
  const active = await getRowsUnchecked(ctx, filedReturns, { status: 'active' });
  const own = active.find(({ filedElsewhere }) => !filedElsewhere);
  if (own) throw conflict('opening_day_filed', { name: own.label });
  for (const { id } of active) await runAction(ctx, filedReturns, id, 'withdraw');
}
