import { invalid } from '@domain/errors';
import { balanceOf } from '@domain/invoicing/balance';
import { MAX_CHILD_ROWS } from '@domain/limits';
import { formatMoney, sum } from '@domain/numbers';
import { invoices } from '@domain/resources/bills/invoices';
import type { BaseContext } from '@server/context';
import { changeRow } from '@server/crud/write-rows';
import { today } from '@server/settings/settings';
import { releasePayment } from '../bank-statements/movement-payments';
import type { Invoice, Payment } from './invoice';

function withPayments(
  ctx: BaseContext,
  invoice: Invoice,
  payments: Payment[],
  action: string,
): Promise<Invoice> {
  const paidCents = sum(payments.map((payment) => payment.amountCents));
  const balance = balanceOf({ ...invoice, paidCents });
  return changeRow(ctx, invoices, invoice, { payments, paidCents, ...balance }, action);
}

/** A payment, or a refund, moves the balance towards zero and never past it. */
export function amountProblem(amountCents: number, outstandingCents: number): string | undefined {
  if (amountCents === 0) return 'cannot_be_zero';
  if (outstandingCents < 0 && amountCents > 0) return 'refund_is_negative';
  if (outstandingCents >= 0 && amountCents < 0) return 'nothing_to_refund';
  return Math.abs(amountCents) > Math.abs(outstandingCents) ? 'more_than_outstanding' : undefined;
}

/** It may be dated before the invoice: a producer can pay in advance. */
export async function recordPayment(ctx: BaseContext, invoice: Invoice, payment: Payment): Promise<Invoice> {
  const problem = amountProblem(payment.amountCents, invoice.outstandingCents);
  if (problem)
    throw invalid({ amountCents: problem }, { amount: formatMoney(invoice.outstandingCents, ctx.locale) });
  if (payment.date > (await today(ctx))) throw invalid({ date: 'in_the_future' });
  if (invoice.payments.length >= MAX_CHILD_ROWS) throw invalid({ amountCents: 'too_many_payments' });
  return withPayments(ctx, invoice, [...invoice.payments, payment], 'payments');
}

/** For one that was recorded by mistake, or that the bank returned. Payments are counted from 1. */
export async function undoPayment(
  ctx: BaseContext,
  invoice: Invoice,
  { payment }: { payment: number },
): Promise<Invoice> {
  const undone = invoice.payments[payment - 1];
  if (!undone) throw invalid({ payment: 'unknown_reference' });
  const kept = invoice.payments.filter((_, index) => index !== payment - 1);
  if (sum(kept.map((each) => each.amountCents)) < 0) throw invalid({ payment: 'undo_refund_first' });
  await releasePayment(ctx, invoice.id, undone);
  return withPayments(ctx, invoice, kept, 'undo-payment');
}
