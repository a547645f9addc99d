import { formatDay, type Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { formatMoney, sum } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { createRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import { loadSettings, saveSettings } from '@platform/server/settings/settings';
import { entries, LINE_FIELDS } from '../resources/entries';
import { ledger } from '../settings';
import { manualEntry } from './document-entries';
import { post } from './post';

export async function refuseLocked(ctx: Context, ...days: (Day | undefined)[]): Promise<void> {
  const { lockedUntil } = await loadSettings(ctx, ledger);
  if (lockedUntil && days.some((day) => day && day <= lockedUntil))
    throw invalid({ date: 'period_locked' }, { date: formatDay(lockedUntil) });
}

export const hasOneSide = ({ debitCents, creditCents }: Values<typeof LINE_FIELDS>): boolean =>
  !debitCents !== !creditCents;

export const manualEntries = defineBehaviour(entries, {
  async prepare(ctx, { date, lines }) {
    await refuseLocked(ctx, date);
    const odd = lines.findIndex((line) => !hasOneSide(line));
    if (odd >= 0) throw invalid({ [`lines.${odd}.debitCents`]: 'debit_or_credit' });
    const totalCents = sum(lines.map(({ debitCents }) => debitCents ?? 0));
    const difference = Math.abs(totalCents - sum(lines.map(({ creditCents }) => creditCents ?? 0)));
    if (difference > 0)
      throw invalid({ lines: 'entry_unbalanced' }, { amount: formatMoney(difference, ctx.locale) });
    return { totalCents };
  },
  async create(ctx, input) {
    const entry = await createRecord(ctx, entries, input);
    await post(ctx, entries.name, entry.id, await manualEntry(ctx, entry));
    return entry;
  },
  actions: {
    async reverse(ctx, entry) {
      await post(ctx, entries.name, entry.id, undefined);
      return changeRow(ctx, entries, entry, { status: 'voided' }, 'reverse');
    },
  },
});

/** Locks up to that day, unless the books are locked further already. */
export async function lockUntil(ctx: Context, day: Day): Promise<void> {
  const { lockedUntil } = await loadSettings(ctx, ledger);
  if (!lockedUntil || lockedUntil < day) await saveSettings(ctx, ledger, { lockedUntil: day });
}
