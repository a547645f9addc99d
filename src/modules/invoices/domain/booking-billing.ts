/** How much of a booking's charge has been invoiced. Like the charge, every amount is before tax. */
import { sum, type Cents } from '@platform/domain/numbers';
import type { Row } from '@platform/domain/resource';
import type { invoices } from '../resource';

type Invoice = Row<typeof invoices>;

export interface Billing {
  /** Without correctives, as their original carries the balance, and without any invoice corrected to nothing. */
  invoices: Invoice[];
  /** The bases of the issued invoices, net of their issued correctives. */
  invoicedCents: Cents;
  /** The bases of its draft invoices. */
  draftCents: Cents;
  /** Whether any invoice was issued, even one since corrected to nothing. */
  hasIssued: boolean;
  /** What is still to be invoiced. */
  restCents: Cents;
}

/**
 * `rows` are all the booking's invoices. Once it is settled its charge has been shared out, so a corrective
 * is a discount that the organisation bears, and leaves no rest.
 */
export function billingOf(chargeCents: Cents, rows: Invoice[], isSettled: boolean): Billing {
  const valid = rows.filter(({ status }) => status !== 'annulled');
  const issued = valid.filter(({ status }) => status !== 'draft');
  const netOf = ({ id }: Invoice): number =>
    sum(issued.filter((row) => (row.correctsId ?? row.id) === id).map(({ taxBaseCents }) => taxBaseCents));
  const standing = valid.filter(({ correctsId, status }) => !correctsId && status !== 'corrected');
  const invoicedCents = sum(standing.map(netOf));
  const beforeDiscounts = sum(
    standing.filter((row) => netOf(row) > 0).map((row) => Math.max(row.taxBaseCents, netOf(row))),
  );
  const restCents = Math.max(0, chargeCents - (isSettled ? beforeDiscounts : invoicedCents));
  const draftCents = sum(standing.filter(({ status }) => status === 'draft').map((row) => row.taxBaseCents));
  return { invoices: standing, invoicedCents, draftCents, hasIssued: issued.length > 0, restCents };
}
