import { sql } from 'kysely';
import { isInOpening } from '@modules/opening';
import { loadOpeningDay } from '@modules/opening/server';
import { users } from '@modules/users';
import { firstDayOf, monthOf } from '@platform/domain/months';
import { periodOf, quarterOf } from '@platform/domain/quarters';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { takeTurns } from '@platform/server/db/take-turns';
import { loadSettings, today } from '@platform/server/settings/settings';
import { membership } from '../settings';
import { insertAdvance } from './advances';

/** Once for each person and period. A fee that was voided is not charged again. */
export function chargeFees(outer: BaseContext): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const { feeCents, period } = await loadSettings(ctx, membership);
    if (feeCents === 0) return;
    await takeTurns(ctx);
    const day = await today(ctx);
    const date = {
      monthly: firstDayOf(monthOf(day)),
      quarterly: periodOf(quarterOf(day)).from,
      yearly: `${day.slice(0, 4)}-01-01`,
    }[period];
    // That period's fee was charged before moving in.
    if (isInOpening(await loadOpeningDay(ctx), date)) return;
    const due = sql<boolean>`"paysFee" = 1 and status = 'active' and id not in (
      select "userId" from advances where kind = 'fee' and date >= ${date})`;
    for (const { id } of await peekRowsUnchecked(ctx, users, due))
      await insertAdvance(ctx, { userId: id, date, kind: 'fee', method: 'other', amountCents: feeCents });
  });
}
