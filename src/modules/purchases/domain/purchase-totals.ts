import { invoiceTotals, type PricedLine, type Totals } from '@modules/invoices';
import type { Day } from '@platform/domain/dates';
import { percentOf } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Purchase, PurchaseValues } from '../resource';

type Priced = Pick<PurchaseValues, 'retentionRate' | 'deductibleRate' | 'vatTreatment' | 'statedVatCents'> & {
  lines: PricedLine[];
};

export const bookedOn = ({ date, receivedOn }: Pick<Purchase, 'date' | 'receivedOn'>): Day =>
  receivedOn ?? date;

/** Under a reverse charge the organisation works the VAT out itself, and does not pay it to the supplier. */
export function purchaseTotals({
  lines,
  retentionRate,
  deductibleRate,
  vatTreatment,
  statedVatCents,
}: Priced): Totals & Record<'deductibleCents' | 'costCents', Cents> {
  const worked = invoiceTotals(lines, retentionRate);
  const { taxBaseCents, retentionCents } = worked;
  const vatCents = statedVatCents ?? worked.vatCents;
  const vatBreakdown = worked.vatBreakdown.map((group, index) =>
    index === 0 ? { ...group, vatCents: group.vatCents + vatCents - worked.vatCents } : group,
  );
  const deductibleCents = sum(vatBreakdown.map((group) => percentOf(group.vatCents, deductibleRate)));
  return {
    vatBreakdown,
    taxBaseCents,
    vatCents,
    retentionCents,
    deductibleCents,
    costCents: taxBaseCents + vatCents - deductibleCents,
    totalCents: taxBaseCents + (vatTreatment === 'domestic' ? vatCents : 0) - retentionCents,
  };
}

export function purchaseBalance(
  totalCents: Cents,
  paidCents: Cents,
): Pick<Purchase, 'paidCents' | 'outstandingCents' | 'status'> {
  const outstandingCents = totalCents - paidCents;
  const unsettled = paidCents === 0 ? 'approved' : 'part_paid';
  return { paidCents, outstandingCents, status: outstandingCents === 0 ? 'paid' : unsettled };
}
