import { contacts } from '@modules/contacts';
import { totalPaid } from '@modules/payments';
import {
  addPayment,
  checkPayment,
  loadPayments,
  loadPaymentsBy,
  removePayment,
  type NewPayment,
  type Payment,
} from '@modules/payments/server';
import { isOffered } from '@platform/domain/ability';
import { formatDay } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { actionPath, recordPath, type Warning } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { today } from '@platform/server/settings/settings';
import { balanceOf } from '../domain/balance';
import { invoices } from '../resource';
import type { Invoice } from './invoice';
import { refuseIfWrittenOff } from './write-off';

function addToPaid(ctx: Context, invoice: Invoice, cents: Cents, action: string): Promise<Invoice> {
  refuseIfWrittenOff(invoice);
  const paidCents = invoice.paidCents + cents;
  return changeRow(ctx, invoices, invoice, { paidCents, ...balanceOf({ ...invoice, paidCents }) }, action);
}

async function payInvoice(ctx: Context, invoice: Invoice, values: NewPayment): Promise<Payment> {
  await checkPayment(ctx, values, invoice.outstandingCents);
  if ((await loadPayments(ctx, 'invoiceId', invoice.id)).length >= MAX_CHILD_ROWS)
    throw invalid({ amountCents: 'too_many_payments' });
  return addPayment(ctx, { ...values, invoiceId: invoice.id });
}

/** It may be dated before the invoice: a producer can pay in advance. An excess is refused as a slip unless it is meant. */
export async function recordPayment(
  ctx: Context,
  invoice: Invoice,
  { keepsExcess, ...payment }: NewPayment & { keepsExcess?: boolean },
): Promise<Invoice> {
  const excessCents =
    keepsExcess && invoice.outstandingCents > 0
      ? Math.max(0, payment.amountCents - invoice.outstandingCents)
      : 0;
  const { id, amountCents } = await payInvoice(ctx, invoice, {
    ...payment,
    amountCents: payment.amountCents - excessCents,
  });
  if (excessCents > 0)
    await addPayment(ctx, {
      ...payment,
      amountCents: excessCents,
      contactId: invoice.producerId,
      withId: id,
    });
  return addToPaid(ctx, invoice, amountCents, 'payments');
}

/** For money that changed hands under another program, which the balance need have no room for. */
export async function copyPayment(
  ctx: Context,
  invoice: Invoice,
  payment: Pick<Payment, 'date' | 'amountCents' | 'reference'>,
): Promise<void> {
  if (payment.amountCents === 0) return;
  await addPayment(ctx, { ...payment, invoiceId: invoice.id, method: 'other' });
  await addToPaid(ctx, invoice, payment.amountCents, 'payments');
}

export const loadCredit = async (ctx: BaseContext, contactId: number): Promise<Cents> =>
  totalPaid(await loadPayments(ctx, 'contactId', contactId));

export async function payFromCredit(ctx: Context, invoice: Invoice): Promise<Invoice> {
  // Locking the customer keeps two invoices from spending the same credit.
  const { id: contactId } = await getRowUnchecked(ctx, contacts, invoice.producerId);
  const amountCents = Math.min(await loadCredit(ctx, contactId), invoice.outstandingCents);
  if (amountCents <= 0) throw conflict('customer_has_no_credit');
  const payment = { date: await today(ctx), method: 'credit', amountCents } as const;
  const { id } = await payInvoice(ctx, invoice, payment);
  await addPayment(ctx, { ...payment, amountCents: -amountCents, contactId, withId: id });
  return addToPaid(ctx, invoice, amountCents, 'use-credit');
}

export async function creditWarnings(ctx: Context, invoice: Invoice): Promise<Warning[]> {
  const cents = isOffered(ctx.actor.ability, 'use-credit', invoices, invoice)
    ? await loadCredit(ctx, invoice.producerId)
    : 0;
  const path = actionPath(invoices, invoice.id, 'use-credit');
  return cents > 0
    ? [{ code: 'customer_has_credit', params: { amount: formatMoney(cents, ctx.locale) }, path }]
    : [];
}

export async function takePaymentOff(ctx: Context, invoice: Invoice, payment: Payment): Promise<Invoice> {
  if (invoice.paidCents < payment.amountCents) throw invalid({ payment: 'undo_refund_first' });
  await removePayment(ctx, payment);
  return addToPaid(ctx, invoice, -payment.amountCents, 'undo-payment');
}

/** For one that was recorded by mistake, or that the bank returned. Payments are counted from 1. */
export async function undoPayment(
  ctx: Context,
  invoice: Invoice,
  { payment }: { payment: number },
): Promise<Invoice> {
  const undone = (await loadPayments(ctx, 'invoiceId', invoice.id))[payment - 1];
  if (!undone) throw invalid({ payment: 'unknown_reference' });
  return takePaymentOff(ctx, invoice, undone);
}

/** Members read their projects' invoices, so a payment names its movement and does not quote the bank's text. */
const asItem = ({ id, date, amountCents, method, reference, bankMovementId }: Payment) => ({
  id,
  date,
  amountCents,
  method,
  reference: reference ?? (bankMovementId ? `N43-${bankMovementId}` : null),
  bankMovementId,
});

export async function attachPayments(ctx: BaseContext, records: Invoice[]): Promise<void> {
  const payments = await loadPaymentsBy(
    ctx,
    'invoiceId',
    records.filter(({ status }) => status !== 'draft'),
  );
  for (const record of records) record.payments = payments.get(record.id)?.map(asItem) ?? [];
}

/** Payments typed after the bank had shown that amount: on this invoice, or that day on another of the customer's. */
export async function paymentWarnings(ctx: Context, invoice: Invoice): Promise<Warning[]> {
  if (!ctx.actor.ability.can('undo-payment', invoices.name)) return [];
  const repeated = await ctx.db
    .selectFrom('payments as typed')
    .innerJoin('invoices', (join) => join.on('invoices.producerId', '=', invoice.producerId))
    .innerJoin('payments as banked', 'banked.invoiceId', 'invoices.id')
    .select(['invoices.id', 'invoices.code', 'banked.date', 'banked.amountCents'])
    .distinct()
    .where('typed.invoiceId', '=', invoice.id)
    .where('typed.bankMovementId', 'is', null)
    .where('typed.method', '<>', 'cash')
    .where('banked.bankMovementId', 'is not', null)
    .whereRef('banked.amountCents', '=', 'typed.amountCents')
    .whereRef('banked.id', '<', 'typed.id')
    .where((eb) => eb('invoices.id', '=', invoice.id).or('banked.date', '=', eb.ref('typed.date')))
    .execute();
  return repeated.map(({ id, code, date, amountCents }) => ({
    code: 'payment_already_from_bank',
    params: { amount: formatMoney(amountCents, ctx.locale), day: formatDay(date), name: code ?? '' },
    path: id === invoice.id ? undefined : recordPath(invoices, id),
  }));
}
