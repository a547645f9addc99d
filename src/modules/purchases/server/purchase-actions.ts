import { reverseLines } from '@modules/invoices';
import { notify } from '@modules/notifications/server';
import {
  addPayment,
  checkPayment,
  loadPayments,
  removePayment,
  type NewPayment,
  type Payment,
} from '@modules/payments/server';
import { conflict, invalid } from '@platform/domain/errors';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import type { Behaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import { today } from '@platform/server/settings/settings';
import { purchaseBalance } from '../domain/purchase-totals';
import { purchases, type Purchase } from '../resource';
import { purchaseChanged, purchaseChanging, shareRequested } from './events';
import { insertPurchase, termsOf } from './prepare-purchase';

async function move(
  ctx: Context,
  purchase: Purchase,
  changes: Partial<Purchase>,
  action: string,
): Promise<Purchase> {
  const changed = await changeRow(ctx, purchases, purchase, changes, action);
  await emit(ctx, purchaseChanged, changed);
  return changed;
}

function tellMember(
  ctx: Context,
  { id, label: name, paidById, freelancerId, voidReason }: Purchase,
  news: string,
  cents: Cents,
): void {
  notify(ctx, [paidById ?? freelancerId], (t, { language }) => ({
    subject: t(`purchases.notices.${news}`, { name }),
    paragraphs: [`${name}: ${formatMoney(cents, language)}`, voidReason ?? ''],
    link: { label: t('common.open'), path: recordPath(purchases, id) },
  }));
}

/** Only an invoice, with its supplier and number, lets VAT be deducted or tax be withheld. */
function refuseIncomplete(draft: Purchase): void {
  const isInvoice =
    draft.deductibleCents !== 0 || draft.retentionCents !== 0 || draft.vatTreatment !== 'domestic';
  if (isInvoice && !(draft.supplierId && draft.supplierCode)) throw conflict('purchase_needs_invoice');
  if (!draft.supplierId && !draft.paidById) throw conflict('purchase_needs_payee');
}

async function approve(ctx: Context, draft: Purchase): Promise<Purchase> {
  refuseIncomplete(draft);
  const share = draft.settlementId ? undefined : (await emit(ctx, shareRequested, draft)).find(Boolean);
  const changes = {
    ...(share && { ...share, borneBy: 'organisation' as const }),
    ...purchaseBalance(draft.totalCents, 0),
  };
  tellMember(ctx, draft, 'approved', draft.totalCents);
  return move(ctx, draft, changes, 'approve');
}

/** For one that was dealt with in another program: it is nobody's share here, and nobody is told. */
export async function approveSilently(ctx: Context, draft: Purchase, paid: NewPayment): Promise<Purchase> {
  refuseIncomplete(draft);
  const purchase = await move(ctx, draft, purchaseBalance(draft.totalCents, paid.amountCents), 'approve');
  if (paid.amountCents !== 0) {
    await checkPayment(ctx, paid, purchase.totalCents);
    await addPayment(ctx, { ...paid, purchaseId: purchase.id });
  }
  return purchase;
}

/** For a payment that a transfer file or a bank movement has made. */
export async function payPurchase(ctx: Context, purchase: Purchase, payment: NewPayment): Promise<Purchase> {
  await checkPayment(ctx, payment, purchase.outstandingCents);
  await addPayment(ctx, { ...payment, purchaseId: purchase.id });
  tellMember(ctx, purchase, 'paid', payment.amountCents);
  return move(
    ctx,
    purchase,
    purchaseBalance(purchase.totalCents, purchase.paidCents + payment.amountCents),
    'payments',
  );
}

export async function unpayPurchase(ctx: Context, purchase: Purchase, payment: Payment): Promise<Purchase> {
  await removePayment(ctx, payment);
  return move(
    ctx,
    purchase,
    purchaseBalance(purchase.totalCents, purchase.paidCents - payment.amountCents),
    'undo-payment',
  );
}

export const linkToShare = (
  ctx: Context,
  purchase: Purchase,
  settlementId: number | null,
): Promise<Purchase> => changeRow(ctx, purchases, purchase, { settlementId });

export const purchaseActions: Behaviour<typeof purchases>['actions'] = {
  approve,

  async payments(ctx, purchase, payment) {
    await emit(ctx, purchaseChanging, purchase);
    return payPurchase(ctx, purchase, payment);
  },

  async 'undo-payment'(ctx, purchase, { payment }) {
    const undone = (await loadPayments(ctx, 'purchaseId', purchase.id))[payment - 1];
    if (!undone) throw invalid({ payment: 'unknown_reference' });
    return unpayPurchase(ctx, purchase, undone);
  },

  /** Drafts the supplier's credit note, which is owed back or set against their next invoice. */
  async correct(ctx, original) {
    const [waiting] = await getRowsUnchecked(ctx, purchases, { correctsId: original.id, status: 'draft' });
    const note = { ...termsOf(original), lines: reverseLines(original.lines), correctsId: original.id };
    return waiting ?? insertPurchase(ctx, { ...note, date: await today(ctx) });
  },

  async reopen(ctx, purchase) {
    await emit(ctx, purchaseChanging, purchase);
    return move(ctx, purchase, { status: 'draft', outstandingCents: 0 }, 'reopen');
  },

  async void(ctx, purchase, { voidReason }) {
    await emit(ctx, purchaseChanging, purchase);
    const voided = await move(
      ctx,
      purchase,
      { status: 'voided', outstandingCents: 0, repeats: null, voidReason },
      'void',
    );
    tellMember(ctx, voided, 'voided', voided.totalCents);
    return voided;
  },

  'stop-repeating': (ctx, purchase) =>
    changeRow(ctx, purchases, purchase, { repeats: null }, 'stop-repeating'),
};
