import { totalPaid } from '@modules/payments';
import {
  addPayment,
  incomingCents,
  loadPayments,
  setBankMovement,
  type Payment,
} from '@modules/payments/server';
import { payrolls } from '@modules/payrolls';
import { payPayslip } from '@modules/payrolls/server';
import { purchases } from '@modules/purchases';
import { payPurchase, purchaseChanging } from '@modules/purchases/server';
import { transfers } from '@modules/transfers';
import { conflict, invalid, rethrowAsConflict } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { formatMoney, sum } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { runAction } from '@platform/server/crud/operations';
import { changeRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import { today } from '@platform/server/settings/settings';

import { bankMovements } from '../resources/bank-movements';
import { leftOf, withPayments, type Movement } from './movement-payments';

type MatchInput = Values<typeof bankMovements.actions.match.input>;
type Item = MatchInput['items'][number];

async function link(
  ctx: Context,
  { id }: Movement,
  payments: Payment[],
  { amountCents }: Item,
): Promise<void> {
  const free = payments.filter(({ bankMovementId }) => !bankMovementId);
  if (free.length === 0 || sum(free.map(incomingCents)) !== amountCents)
    throw conflict('movement_item_changed');
  for (const payment of free) await setBankMovement(ctx, payment, id);
}

async function matchItem(ctx: Context, movement: Movement, item: Item): Promise<void> {
  const { transferId, purchaseId, payrollId, paymentId } = item;
  const sent = { amountCents: -item.amountCents, bankMovementId: movement.id, fromBank: 1 } as const;
  if (transferId) {
    if ((await getRow(ctx, transfers, transferId)).status === 'pending')
      await runAction(ctx, transfers, transferId, 'pay', { paidOn: movement.date });
    await link(ctx, movement, await loadPayments(ctx, 'transferId', transferId), item);
  } else if (purchaseId) {
    const purchase = await getRow(ctx, purchases, purchaseId);
    await emit(ctx, purchaseChanging, purchase);
    await payPurchase(ctx, purchase, { ...sent, date: movement.date, method: 'transfer' });
  } else if (payrollId) {
    // Whatever it differs from the net by stays on the member's account.
    const payslip = await getRow(ctx, payrolls, payrollId);
    if (payslip.status !== 'approved' || payslip.inBankFile || sent.amountCents <= 0)
      throw conflict('movement_item_changed');
    await payPayslip(ctx, payslip, movement.date, sent);
  } else await link(ctx, movement, await loadPayments(ctx, 'id', paymentId ?? 0), item);
}

/** The whole movement must be accounted for, so that the books agree with the bank. */
export async function matchMovement(
  ctx: Context,
  movement: Movement,
  { items, category, contactId }: MatchInput,
): Promise<Movement> {
  const { id: bankMovementId, date } = movement;
  if (date > (await today(ctx))) throw conflict('movement_in_future');
  const [linked] = await withPayments(ctx, [movement]);
  const restCents = leftOf(linked ?? movement) - totalPaid(items);
  if (restCents !== 0 && !category === !contactId)
    throw invalid({ category: 'movement_rest_unexplained' }, { amount: formatMoney(restCents, ctx.locale) });
  for (const item of items) await matchItem(ctx, movement, item).catch(rethrowAsConflict);
  const rest = contactId ? { contactId, amountCents: restCents } : { category, amountCents: -restCents };
  if (restCents !== 0)
    await addPayment(ctx, { ...rest, date, method: 'transfer', bankMovementId, fromBank: 1 });
  return changeRow(ctx, bankMovements, movement, { status: 'confirmed' }, 'match');
}
