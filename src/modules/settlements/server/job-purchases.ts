/** Purchases that a job bears, and the invoices that its freelancers send for their shares. */
import { sql } from 'kysely';
import { contacts } from '@modules/contacts';
import { BOOKED, purchases, type Purchase } from '@modules/purchases';
import { insertPurchase, linkToShare } from '@modules/purchases/server';
import { users } from '@modules/users';
import { taxIdOf } from '@modules/users/server';
import { conflict, invalid } from '@platform/domain/errors';
import { formatMoney, sum, type Cents } from '@platform/domain/numbers';
import { actionPath, recordPath, type Condition, type Warning } from '@platform/domain/resource';
import { isAdmin } from '@platform/domain/roles';
import type { BaseContext, Context } from '@platform/server/context';
import {
  getRows,
  getRowsUnchecked,
  getRowUnchecked,
  peekRowsUnchecked,
} from '@platform/server/crud/get-rows';
import { create } from '@platform/server/crud/operations';
import { allOf, alongPath, anyOf, isOneOf } from '@platform/server/crud/scope';
import { today } from '@platform/server/settings/settings';
import type { SettlementLine } from '../domain/settlement-steps';
import { settlements, type Settlement, type SettlementValues } from '../resource';

/** What an invoice for a share starts with: the general VAT rate and professionals' usual withholding. Both can be edited. */
const USUAL_TAXES = { vatRate: 21, retentionRate: 15 };

/** Each at what it costs once its credit notes are taken off. */
async function loadNetPurchases(ctx: BaseContext, where: Condition): Promise<Purchase[]> {
  const bills = await getRowsUnchecked(ctx, purchases, { ...where, status: BOOKED });
  const corrections = await getRowsUnchecked(ctx, purchases, {
    correctsId: bills.map(({ id }) => id),
    status: BOOKED,
  });
  const creditOn = ({ id }: Purchase): Cents =>
    sum(corrections.map(({ correctsId, costCents }) => (correctsId === id ? Math.min(0, costCents) : 0)));
  return bills
    .map((bill) => ({ ...bill, costCents: bill.costCents + creditOn(bill) }))
    .filter(({ costCents }) => costCents > 0);
}

export const loadJobPurchases = (ctx: BaseContext, bookingId: number | null): Promise<Purchase[]> =>
  loadNetPurchases(ctx, { bookingId: bookingId ?? [], borneBy: 'job' });

/** A purchase can be mended, credited or voided after a settlement has taken it off. */
async function aboutChangedCosts(ctx: Context, { costs }: Settlement): Promise<Warning[]> {
  const bills = await loadNetPurchases(ctx, { id: costs.flatMap(({ purchaseId }) => purchaseId ?? []) });
  return costs.flatMap(({ purchaseId, description: name, amountCents }) => {
    const costCents = bills.find(({ id }) => id === purchaseId)?.costCents ?? 0;
    if (!purchaseId || costCents === amountCents) return [];
    const params = {
      name,
      taken: formatMoney(amountCents, ctx.locale),
      cost: formatMoney(costCents, ctx.locale),
    };
    return { code: 'purchase_cost_differs', params, path: recordPath(purchases, purchaseId) };
  });
}

/** No purchase is taken from two jobs. */
export async function checkPurchases(
  ctx: BaseContext,
  { costs }: SettlementValues,
  ownId = 0,
): Promise<void> {
  for (const [index, { purchaseId }] of costs.entries()) {
    if (!purchaseId) continue;
    const takes = alongPath(settlements, 'costs.purchaseId', (column) => isOneOf(column, [purchaseId]));
    const others = await getRowsUnchecked(
      ctx,
      settlements,
      allOf([takes, sql`id <> ${ownId} and status <> 'voided'`]),
    );
    if (others.length > 0 || costs.findIndex((cost) => cost.purchaseId === purchaseId) < index)
      throw invalid({ [`costs.${index}.purchaseId`]: 'purchase_already_settled' });
  }
}

const loadShareInvoices = (ctx: BaseContext, { id }: Settlement): Promise<Purchase[]> =>
  getRowsUnchecked(ctx, purchases, { settlementId: id, status: ['draft', ...BOOKED] });

const freelanceLines = ({ lines }: Settlement): SettlementLine[] =>
  lines.filter(({ contractType, netCents }) => contractType === 'freelance' && netCents > 0);

async function loadWaitingShares(ctx: BaseContext, settlement: Settlement): Promise<SettlementLine[]> {
  const received = await loadShareInvoices(ctx, settlement);
  return freelanceLines(settlement).filter(
    ({ userId }) => !received.some(({ freelancerId }) => freelancerId === userId),
  );
}

export async function areFreelancersPaid(ctx: BaseContext, settlement: Settlement): Promise<boolean> {
  const paid = (await loadShareInvoices(ctx, settlement)).filter(({ status }) => status === 'paid');
  return freelanceLines(settlement).every(({ userId }) =>
    paid.some(({ freelancerId }) => freelancerId === userId),
  );
}

export const AWAITS_INVOICE = sql<boolean>`settlements.status = 'approved' and exists (
  select 1 from settlements_lines as line
  where line."parentId" = settlements.id and line."contractType" = 'freelance' and line."netCents" > 0 and not exists (
    select 1 from purchases
    where purchases."settlementId" = settlements.id and purchases."freelancerId" = line."userId" and purchases.status <> 'voided'))`;

/** The contact with the freelancer's tax ID, made from their account if there is none. */
async function supplierFor(ctx: Context, userId: number): Promise<number> {
  const person = await getRowUnchecked(ctx, users, userId);
  const taxId = taxIdOf(person);
  const [known] = await getRows(ctx, contacts, taxId ? { taxId } : { name: person.label, kind: 'supplier' });
  // An editor may not read the account, so only an admin copies its address and IBAN.
  const { address, postalCode, city, country, iban } = person;
  const details = isAdmin(ctx.actor.role) && { address, postalCode, city, country, iban };
  return (known ?? (await create(ctx, contacts, { name: person.label, kind: 'supplier', taxId, ...details })))
    .id;
}

export async function draftShareInvoices(ctx: Context, settlement: Settlement): Promise<Settlement> {
  const waiting = await loadWaitingShares(ctx, settlement);
  if (waiting.length === 0) throw conflict('nothing_to_draft');
  const { id: settlementId, concept, bookingId, projectId } = settlement;
  const { vatRate, retentionRate } = USUAL_TAXES;
  for (const { userId, netCents } of waiting)
    await insertPurchase(ctx, {
      settlementId,
      concept,
      bookingId,
      projectId,
      retentionRate,
      date: await today(ctx),
      freelancerId: userId,
      supplierId: await supplierFor(ctx, userId),
      lines: [
        {
          description: concept,
          quantity: 1,
          unitPriceCents: netCents,
          amountCents: netCents,
          discountRate: 0,
          vatRate,
        },
      ],
    });
  return settlement;
}

/** The oldest waiting share of the supplier's own account, on the purchase's booking or else of the same amount. */
export async function findShareFor(
  ctx: Context,
  purchase: Purchase,
): Promise<Pick<Purchase, 'settlementId' | 'freelancerId' | 'bookingId' | 'projectId'> | undefined> {
  const [supplier] = await getRowsUnchecked(ctx, contacts, { id: purchase.supplierId });
  if (!supplier?.taxId || purchase.correctsId) return undefined;
  const people = await peekRowsUnchecked(
    ctx,
    users,
    anyOf(['dni', 'cif'].map((name) => isOneOf(name, [supplier.taxId]))),
  );
  for (const settlement of people.length > 0
    ? await getRowsUnchecked(ctx, settlements, AWAITS_INVOICE)
    : []) {
    const { id: settlementId, bookingId, projectId } = settlement;
    const line = (await loadWaitingShares(ctx, settlement)).find(({ userId }) =>
      people.some(({ id }) => id === userId),
    );
    if (
      line &&
      (purchase.bookingId ? purchase.bookingId === bookingId : purchase.taxBaseCents === line.netCents)
    )
      return { settlementId, bookingId, projectId, freelancerId: line.userId };
  }
  return undefined;
}

/** The invoices that a voided settlement had pass to the one that takes its place. */
export async function adoptShareInvoices(
  ctx: Context,
  settlement: Settlement,
  replaced: Settlement[],
): Promise<void> {
  for (const purchase of await getRowsUnchecked(ctx, purchases, {
    settlementId: replaced.map(({ id }) => id),
  }))
    await linkToShare(ctx, purchase, settlement.id);
}

export async function purchaseWarnings(ctx: Context, settlement: Settlement): Promise<Warning[]> {
  const leftOut = (await loadJobPurchases(ctx, settlement.bookingId)).filter(
    ({ id }) => !settlement.costs.some(({ purchaseId }) => purchaseId === id),
  );
  const differing = (await loadShareInvoices(ctx, settlement)).filter(
    ({ freelancerId, taxBaseCents }) =>
      !freelanceLines(settlement).some(
        (line) => line.userId === freelancerId && line.netCents === taxBaseCents,
      ),
  );
  const about =
    (code: string) =>
    ({ id, label }: Purchase): Warning => ({
      code,
      params: { name: label },
      path: recordPath(purchases, id),
    });
  const isWaiting = settlement.status === 'approved' && (await loadWaitingShares(ctx, settlement)).length > 0;
  return [
    ...leftOut.map(about('purchase_left_out')),
    ...(await aboutChangedCosts(ctx, settlement)),
    ...differing.map(about('invoice_differs_from_share')),
    ...(isWaiting
      ? [{ code: 'share_awaits_invoice', path: actionPath(settlements, settlement.id, 'draft-invoices') }]
      : []),
  ];
}
