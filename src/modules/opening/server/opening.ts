import { laterOf, type Day } from '@platform/domain/dates';
import { parseChanges } from '@platform/domain/validation/parse';
import { inTransaction, type BaseContext, type Context } from '@platform/server/context';
import { takeTurns } from '@platform/server/db/take-turns';
import { defineEvent, emit } from '@platform/server/events';
import { loadSettings, saveSettings } from '@platform/server/settings/settings';
import { opening, OPENING_FIELDS, type Opening, type OpeningStep } from '../domain/opening';

/** The day has been set, moved or cleared. What is dated after `until` is not affected. */
export const openingDayChanged = defineEvent<{ openingDay: Day | null; until: Day }>('openingDayChanged');

/** Asks the modules on top for their steps of moving in, which come last. */
export const openingStepsAsked = defineEvent<void, OpeningStep[]>('openingStepsAsked');

export const loadOpening = (ctx: BaseContext): Promise<Opening> => loadSettings(ctx, opening);

export const loadOpeningDay = async (ctx: BaseContext): Promise<Day | null> =>
  (await loadOpening(ctx)).openingDay;

export function saveOpening(outer: Context, input: unknown): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    await takeTurns(ctx);
    const before = await loadOpeningDay(ctx);
    const { openingDay } = await saveSettings(ctx, opening, parseChanges(OPENING_FIELDS, input));
    if (openingDay === before) return;
    await saveSettings(ctx, opening, { isFinished: false });
    await emit(ctx, openingDayChanged, { openingDay, until: laterOf(before ?? '', openingDay ?? '') });
  });
}

export async function finishOpening(ctx: Context): Promise<void> {
  await saveSettings(ctx, opening, { isFinished: true });
}
