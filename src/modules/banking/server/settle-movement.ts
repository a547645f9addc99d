import { invoices } from '@modules/invoices';
import { recordPayment, takePaymentOff, type Invoice } from '@modules/invoices/server';
import { isInOpening } from '@modules/opening';
import { loadOpeningDay } from '@modules/opening/server';
import { totalPaid } from '@modules/payments';
import {
  addPayment,
  incomingCents,
  loadPayments,
  removePayment,
  setBankMovement,
  type Payment,
} from '@modules/payments/server';
import { payrolls } from '@modules/payrolls';
import { unpayPayslip } from '@modules/payrolls/server';
import { purchases } from '@modules/purchases';
import { unpayPurchase } from '@modules/purchases/server';
import { conflict, invalid, refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { today } from '@platform/server/settings/settings';
import { paymentsMaking } from '../domain/typed-payments';
import { bankMovements } from '../resources/bank-movements';
import { unmatchedStatusOf, type Movement } from './movement-payments';

type Confirmation = Values<typeof bankMovements.actions.confirm.input>;

/** The payments typed on the invoice that are this share of the movement. With none, the share is new money. */
async function loadSameMoney(
  ctx: Context,
  { date, amountCents: wholeCents }: Pick<Movement, 'date' | 'amountCents'>,
  invoice: Invoice,
  { amountCents, ifTyped }: Confirmation['payments'][number],
): Promise<Payment[]> {
  // Unless the request says, a part of a credit that the invoice has room for may equal a typed payment by chance.
  const isSame = ifTyped
    ? ifTyped === 'same'
    : amountCents === wholeCents || amountCents > invoice.outstandingCents;
  if (!isSame) return [];
  const openingDay = await loadOpeningDay(ctx);
  const typed = (await loadPayments(ctx, 'invoiceId', invoice.id)).filter(
    (each) => !each.bankMovementId && !isInOpening(openingDay, each.date),
  );
  return paymentsMaking(amountCents, date, typed);
}

/** An excess that was typed with its payment is this same money. */
async function keepAsCredit(
  ctx: Context,
  { id: bankMovementId, date }: Movement,
  contactId: number,
  amountCents: Cents,
): Promise<void> {
  const linked = (await loadPayments(ctx, 'bankMovementId', bankMovementId)).map(({ id }) => id);
  const typed = (await loadPayments(ctx, 'contactId', contactId)).find(
    (each) => !each.bankMovementId && each.amountCents === amountCents && linked.includes(each.withId ?? 0),
  );
  if (typed) await setBankMovement(ctx, typed, bankMovementId);
  else
    await addPayment(ctx, { contactId, amountCents, date, method: 'transfer', bankMovementId, fromBank: 1 });
}

/** What is left over, such as an overpayment, stands to the credit of the first invoice's customer. */
export async function confirmMovement(
  ctx: Context,
  movement: Movement,
  { payments: shares }: Confirmation,
): Promise<Movement> {
  const { id: bankMovementId, date } = movement;
  if (date > (await today(ctx))) throw conflict('movement_in_future');
  // It keeps its other payments when one is taken off its invoice.
  const leftCents =
    movement.amountCents - sum((await loadPayments(ctx, 'bankMovementId', movement.id)).map(incomingCents));
  if (totalPaid(shares) > leftCents) throw invalid({ payments: 'movement_exceeded' });

  const errors: FieldErrors = {};
  // In the order of their ids, so that two confirmations never wait for each other's invoices.
  for (const share of shares.toSorted((a, b) => a.invoiceId - b.invoiceId)) {
    const { invoiceId, amountCents } = share;
    const invoice = await getRowUnchecked(ctx, invoices, invoiceId);
    const typed = await loadSameMoney(ctx, { date, amountCents: leftCents }, invoice, share);
    const owed = invoice.status === 'draft' ? 0 : invoice.outstandingCents;
    const path = `payments.${shares.indexOf(share)}`;
    if (typed.length > 0) for (const payment of typed) await setBankMovement(ctx, payment, bankMovementId);
    else if (owed <= 0) errors[`${path}.invoiceId`] = 'movement_invoice_not_open';
    else if (amountCents > owed) errors[`${path}.amountCents`] = 'movement_invoice_exceeded';
    else
      await recordPayment(ctx, invoice, {
        date,
        amountCents,
        method: 'transfer',
        bankMovementId,
        fromBank: 1,
      });
  }
  refuseIfAny(errors);
  const restCents = leftCents - totalPaid(shares);
  const { producerId: contactId } = await getRowUnchecked(ctx, invoices, shares[0]?.invoiceId ?? 0);
  if (restCents > 0) await keepAsCredit(ctx, movement, contactId, restCents);
  return changeRow(ctx, bankMovements, movement, { status: 'confirmed' }, 'confirm');
}

async function takeBack(ctx: Context, payment: Payment): Promise<unknown> {
  const { invoiceId, purchaseId, payrollId } = payment;
  if (invoiceId) return takePaymentOff(ctx, await getRowUnchecked(ctx, invoices, invoiceId), payment);
  if (purchaseId) return unpayPurchase(ctx, await getRowUnchecked(ctx, purchases, purchaseId), payment);
  return payrollId
    ? unpayPayslip(ctx, await getRowUnchecked(ctx, payrolls, payrollId))
    : removePayment(ctx, payment);
}

/** Takes back the payments that the movement recorded. Those that were typed, or sent by a file, stay on their documents. */
export async function reopenMovement(ctx: Context, movement: Movement): Promise<Movement> {
  // First, so that undoing each payment finds nothing to release.
  const reopened = await changeRow(
    ctx,
    bankMovements,
    movement,
    { status: unmatchedStatusOf(movement) },
    'reopen',
  );
  for (const payment of await loadPayments(ctx, 'bankMovementId', movement.id))
    await (payment.fromBank ? takeBack(ctx, payment) : setBankMovement(ctx, payment, null));
  return reopened;
}
