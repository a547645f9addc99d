import { loadPayments } from '@modules/payments/server';
import { conflict } from '@platform/domain/errors';
import type { Context } from '@platform/server/context';
import { changeRow } from '@platform/server/crud/write-rows';
import { invoices } from '../resource';
import { annulInvoice } from './annul-invoice';
import { originalOf, type Invoice } from './invoice';
import { takePaymentOff } from './payments';

/** With `corrective`, only those that were copied along with it, which bear its code. */
export async function withoutPayments(ctx: Context, paid: Invoice, corrective?: Invoice): Promise<Invoice> {
  const payments = (await loadPayments(ctx, 'invoiceId', paid.id)).filter(
    ({ method, reference }) => !corrective || (method === 'other' && reference === corrective.code),
  );
  if (payments.some(({ bankMovementId }) => bankMovementId)) throw conflict('withdraw_has_bank_payment');
  let invoice = paid;
  for (const payment of payments.reverse()) invoice = await takePaymentOff(ctx, invoice, payment);
  return invoice;
}

/** For one that was copied wrongly from another program. It gives up its code, so that it can be recorded again. */
export async function withdrawInvoice(ctx: Context, copied: Invoice): Promise<Invoice> {
  const original = await originalOf(ctx, copied);
  if (original) await withoutPayments(ctx, original, copied);
  const annulled = await annulInvoice(ctx, await withoutPayments(ctx, copied));
  return changeRow(ctx, invoices, annulled, { code: `${annulled.code} (#${annulled.id})` }, 'withdraw');
}
