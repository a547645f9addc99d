import { isDeepStrictEqual } from 'node:util';
import { contacts } from '@modules/contacts';
import { invoiceTotals, lineAmount, ROUNDING_CENTS } from '@modules/invoices';
import { projectOf } from '@modules/invoices/server';
import { formatDay } from '@platform/domain/dates';
import { AppError, invalid } from '@platform/domain/errors';
import { initialValues } from '@platform/domain/fields';
import { MAX_CENTS } from '@platform/domain/limits';
import { formatMoney } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { fold } from '@platform/domain/text';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { insertRow } from '@platform/server/crud/write-rows';
import type { TableOf } from '@platform/server/db/tables';
import { purchaseTotals } from '../domain/purchase-totals';
import { purchases, type Purchase, type PurchaseValues } from '../resource';

declare module '@platform/server/db/tables' {
  interface Tables {
    purchases: TableOf<typeof purchases>;
  }
}

/** `F-0012` and `f 0012` are one number. */
const plainCode = (code: string): string => fold(code).replace(/[^\p{L}\d]/gu, '');

/** Two contacts with one tax ID are one supplier. Locking them keeps two requests from both passing. */
async function refuseRepeated(
  ctx: BaseContext,
  { supplierId, supplierCode }: PurchaseValues,
  ownId?: number,
): Promise<void> {
  if (!supplierId || !supplierCode) return;
  const { taxId } = await getRowUnchecked(ctx, contacts, supplierId);
  const same = await getRowsUnchecked(ctx, contacts, taxId ? { taxId } : { id: supplierId });
  const known = await ctx.db
    .selectFrom('purchases')
    .select(['id', 'label', 'date', 'supplierCode'])
    .where(
      isOneOf(
        'supplierId',
        same.map(({ id }) => id),
      ),
    )
    .where('status', '<>', 'voided')
    .execute();
  const first = known.find(
    (other) => other.id !== ownId && plainCode(other.supplierCode ?? '') === plainCode(supplierCode),
  );
  if (!first) return;
  const params = {
    id: first.id,
    name: first.label,
    date: formatDay(first.date),
    path: recordPath(purchases, first.id),
  };
  throw new AppError(409, 'purchase_repeated', { errors: { supplierCode: 'purchase_repeated' }, params });
}

function linesOf(next: PurchaseValues, previous?: Purchase): Pick<PurchaseValues, 'lines' | 'ticketCents'> {
  const { ticketCents, concept } = next;
  const isTicket =
    ticketCents && (next.lines.length === 0 || (previous && isDeepStrictEqual(next.lines, previous.lines)));
  const ticket = {
    description: concept,
    quantity: 1,
    unitPriceCents: ticketCents ?? 0,
    discountRate: 0,
    vatRate: 0,
  };
  const lines = (isTicket ? [ticket] : next.lines).map((line) => ({
    ...line,
    amountCents: lineAmount(line),
  }));
  if (lines.length === 0) throw invalid({ lines: 'required', ticketCents: 'required' });
  return { lines, ticketCents: isTicket ? ticketCents : null };
}

export async function preparePurchase(
  ctx: BaseContext,
  given: PurchaseValues,
  previous?: Purchase,
): Promise<Partial<PurchaseValues>> {
  const next = { ...given, ...linesOf(given, previous) };
  await refuseRepeated(ctx, next, previous?.id);
  const totals = purchaseTotals(next);
  if (
    [totals.totalCents, ...next.lines.map((line) => line.amountCents)].some(
      (cents) => Math.abs(cents) > MAX_CENTS,
    )
  )
    throw invalid({ lines: 'invoice_amount_too_large' });
  const { vatCents } = invoiceTotals(next.lines);
  if (Math.abs(totals.vatCents - vatCents) > ROUNDING_CENTS)
    throw invalid({ statedVatCents: 'does_not_add_up' }, { amount: formatMoney(vatCents, ctx.locale) });

  const projectId = await projectOf(ctx, next);
  const borneBy = next.borneBy ?? (next.bookingId && !next.freelancerId ? 'job' : 'organisation');
  if (borneBy === 'job' && !next.bookingId) throw invalid({ bookingId: 'required' });
  if (borneBy === 'fund' && !projectId) throw invalid({ projectId: 'required' });
  const paidById = ctx.actor?.role === 'user' ? ctx.actor.id : next.paidById;
  return { lines: next.lines, ticketCents: next.ticketCents, ...totals, projectId, borneBy, paidById };
}

/** For a draft that follows from something already checked. */
export async function insertPurchase(ctx: BaseContext, given: Partial<PurchaseValues>): Promise<Purchase> {
  const values = { ...initialValues(purchases.fields), ...given } as PurchaseValues;
  return insertRow(ctx, purchases, { ...values, ...(await preparePurchase(ctx, values)) });
}

/** What a copy takes from a purchase: all but its number, dates, file and state. */
export const termsOf = (purchase: Purchase): Partial<PurchaseValues> =>
  Object.fromEntries(
    (
      [
        'supplierId',
        'concept',
        'lines',
        'retentionRate',
        'retentionKind',
        'vatTreatment',
        'deductibleRate',
        'expenseAccount',
        'bookingId',
        'projectId',
        'borneBy',
        'paidById',
      ] as const
    ).map((name) => [name, purchase[name]]),
  );
