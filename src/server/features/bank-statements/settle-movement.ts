import { conflict, invalid, refuseIfAny, type FieldErrors } from '@domain/errors';
import { bankMovements } from '@domain/resources/bills/bank-movements';
import { invoices } from '@domain/resources/bills/invoices';
import type { Context } from '@server/context';
import { loadRow, loadRows } from '@server/crud/load-rows';
import { runAction } from '@server/crud/operations';
import { changeRow } from '@server/crud/write-rows';
import { today } from '@server/settings/settings';
import { recordedCents, referenceOf, type Movement } from './movement-payments';

/** What is left over, such as an overpayment, goes to no invoice. */
export async function confirmMovement(
  ctx: Context,
  movement: Movement,
  { payments }: Pick<Movement, 'payments'>,
): Promise<Movement> {
  if (movement.date > (await today(ctx))) throw conflict('movement_in_future');
  // It keeps its other payments when one is taken off its invoice.
  const all = { payments: [...movement.payments, ...payments] };
  if (recordedCents(all) > movement.amountCents) throw invalid({ payments: 'movement_exceeded' });
  const locked = await loadRows(ctx, invoices, { id: payments.map(({ invoiceId }) => invoiceId) });
  const errors: FieldErrors = {};
  payments.forEach(({ invoiceId, amountCents }, index) => {
    const owed =
      locked.find(({ id, status }) => id === invoiceId && status !== 'draft')?.outstandingCents ?? 0;
    if (owed <= 0) errors[`payments.${index}.invoiceId`] = 'movement_invoice_not_open';
    else if (amountCents > owed) errors[`payments.${index}.amountCents`] = 'movement_invoice_exceeded';
  });
  refuseIfAny(errors);

  for (const { invoiceId, amountCents } of payments) {
    const payment = {
      date: movement.date,
      amountCents,
      method: 'transfer',
      reference: referenceOf(movement),
    };
    await runAction(ctx, invoices, invoiceId, 'payments', payment);
  }
  return changeRow(ctx, bankMovements, movement, { status: 'confirmed', ...all }, 'confirm');
}

/** Takes back the payments that the movement recorded. */
export async function reopenMovement(ctx: Context, movement: Movement): Promise<Movement> {
  // First, so that undoing each payment finds nothing to release.
  const reopened = await changeRow(
    ctx,
    bankMovements,
    movement,
    { status: 'pending', payments: [] },
    'reopen',
  );
  for (const { invoiceId } of movement.payments) {
    const { payments } = await loadRow(ctx, invoices, invoiceId);
    const payment = payments.findIndex(({ reference }) => reference === referenceOf(movement)) + 1;
    if (payment > 0) await runAction(ctx, invoices, invoiceId, 'undo-payment', { payment });
  }
  return reopened;
}
