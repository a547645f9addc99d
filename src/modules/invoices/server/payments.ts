import {
  addPayment,
  loadPayments,
  loadPaymentsBy,
  removePayment,
  type NewPayment,
  type Payment,
} from '@modules/payments/server';
import { formatDay } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { recordPath, type Warning } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { changeRow } from '@platform/server/crud/write-rows';
import { today } from '@platform/server/settings/settings';
import { balanceOf } from '../domain/balance';
import { invoices } from '../resource';
import type { Invoice } from './invoice';

function addToPaid(ctx: Context, invoice: Invoice, cents: Cents, action: string): Promise<Invoice> {
  const paidCents = invoice.paidCents + cents;
  return changeRow(ctx, invoices, invoice, { paidCents, ...balanceOf({ ...invoice, paidCents }) }, action);
}

/** A payment, or a refund, moves the balance towards zero and never past it. */
export function amountProblem(amountCents: Cents, outstandingCents: Cents): string | undefined {
  if (amountCents === 0) return 'cannot_be_zero';
  if (outstandingCents < 0 && amountCents > 0) return 'refund_is_negative';
  if (outstandingCents >= 0 && amountCents < 0) return 'nothing_to_refund';
  return Math.abs(amountCents) > Math.abs(outstandingCents) ? 'more_than_outstanding' : undefined;
}

/** It may be dated before the invoice: a producer can pay in advance. */
export async function recordPayment(ctx: Context, invoice: Invoice, payment: NewPayment): Promise<Invoice> {
  const problem = amountProblem(payment.amountCents, invoice.outstandingCents);
  if (problem)
    throw invalid({ amountCents: problem }, { amount: formatMoney(invoice.outstandingCents, ctx.locale) });
  if (payment.date > (await today(ctx))) throw invalid({ date: 'in_the_future' });
  if ((await loadPayments(ctx, 'invoiceId', invoice.id)).length >= MAX_CHILD_ROWS)
    throw invalid({ amountCents: 'too_many_payments' });
  await addPayment(ctx, { ...payment, invoiceId: invoice.id });
  return addToPaid(ctx, invoice, payment.amountCents, 'payments');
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
  const payments = await loadPaymentsBy(ctx, 'invoiceId', records);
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
