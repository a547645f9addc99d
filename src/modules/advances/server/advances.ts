import { sql } from 'kysely';
import { isInOpening } from '@modules/opening';
import { loadOpeningDay } from '@modules/opening/server';
import { addPayment, loadPayments, removePayment } from '@modules/payments/server';
import { users } from '@modules/users';
import { firstDayOf, monthOf } from '@platform/domain/months';
import { periodOf, quarterOf } from '@platform/domain/quarters';
import { inTransaction, type BaseContext, type Context } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow, insertRow } from '@platform/server/crud/write-rows';
import { takeTurns } from '@platform/server/db/take-turns';
import { defineEvent, emit } from '@platform/server/events';
import { loadSettings, today } from '@platform/server/settings/settings';
import { advances, type Advance } from '../resource';
import { membership } from '../settings';

export const advanceChanged = defineEvent<Advance, void, BaseContext>('advanceChanged');

/** Which way the money goes: 1 to the member. A fee moves none, and is taken from their next pay. */
const DIRECTIONS = { advance: 1, capital_refund: 1, repayment: -1, capital: -1, fee: 0 };

export async function recordAdvance(ctx: BaseContext, advance: Advance): Promise<Advance> {
  const { id: advanceId, date, method, kind } = advance;
  const amountCents = DIRECTIONS[kind] * advance.amountCents;
  if (amountCents !== 0) await addPayment(ctx, { advanceId, date, method, amountCents });
  await emit(ctx, advanceChanged, advance);
  return advance;
}

/** For one that follows from something already checked. */
export const insertAdvance = async (ctx: BaseContext, values: Partial<Advance>): Promise<Advance> =>
  recordAdvance(ctx, await insertRow(ctx, advances, values));

export async function voidAdvance(ctx: Context, advance: Advance): Promise<Advance> {
  for (const payment of await loadPayments(ctx, 'advanceId', advance.id)) await removePayment(ctx, payment);
  const voided = await changeRow(ctx, advances, advance, { status: 'voided' }, 'void');
  await emit(ctx, advanceChanged, voided);
  return voided;
}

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
