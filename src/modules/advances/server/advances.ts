import { addPayment, loadPayments, removePayment } from '@modules/payments/server';
import { type BaseContext, type Context } from '@platform/server/context';
import { changeRow, insertRow } from '@platform/server/crud/write-rows';
import { defineEvent, emit } from '@platform/server/events';
import { advances, type Advance } from '../resource';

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
