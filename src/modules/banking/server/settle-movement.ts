import { invoices } from '@modules/invoices';
import { recordPayment, takePaymentOff, type Invoice } from '@modules/invoices/server';
import { loadPayments, setBankMovement, type Payment } from '@modules/payments/server';
import { conflict, invalid, refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { today } from '@platform/server/settings/settings';
import { paymentsMaking } from '../domain/typed-payments';
import { bankMovements } from '../resources/bank-movements';
import { totalOf, type Movement } from './movement-payments';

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
  const typed = (await loadPayments(ctx, 'invoiceId', invoice.id)).filter((each) => !each.bankMovementId);
  return paymentsMaking(amountCents, date, typed);
}

/** What is left over, such as an overpayment, goes to no invoice. */
export async function confirmMovement(
  ctx: Context,
  movement: Movement,
  { payments: shares }: Confirmation,
): Promise<Movement> {
  const { id: bankMovementId, date } = movement;
  if (date > (await today(ctx))) throw conflict('movement_in_future');
  // It keeps its other payments when one is taken off its invoice.
  const leftCents = movement.amountCents - totalOf(await loadPayments(ctx, 'bankMovementId', movement.id));
  if (totalOf(shares) > leftCents) throw invalid({ payments: 'movement_exceeded' });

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
  return changeRow(ctx, bankMovements, movement, { status: 'confirmed' }, 'confirm');
}

/** Takes back the payments that the movement recorded. Those that someone typed stay on their invoices. */
export async function reopenMovement(ctx: Context, movement: Movement): Promise<Movement> {
  // First, so that undoing each payment finds nothing to release.
  const reopened = await changeRow(ctx, bankMovements, movement, { status: 'pending' }, 'reopen');
  for (const payment of await loadPayments(ctx, 'bankMovementId', movement.id)) {
    if (payment.fromBank && payment.invoiceId)
      await takePaymentOff(ctx, await getRowUnchecked(ctx, invoices, payment.invoiceId), payment);
    else await setBankMovement(ctx, payment, null);
  }
  return reopened;
}
