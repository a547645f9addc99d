/** How much of a booking's fee has been invoiced. Like the fee, every amount is before tax unless it says otherwise. */
import { feeOf, type Booking } from '@modules/bookings';
import { groupBy } from '@platform/domain/group-by';
import { allocate } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Row } from '@platform/domain/resource';
import { invoices } from '../resource';

type Invoice = Row<typeof invoices>;
type Lined = Pick<Invoice, 'bookingId' | 'lines'>;

export interface Billing {
  feeCents: Cents;
  /**
   * Without correctives, as their original carries the balance, and without any invoice corrected to nothing.
   * One that covers several dates has the amounts of this date's part.
   */
  invoices: Invoice[];
  /** The bases of the issued invoices, net of their issued correctives. */
  invoicedCents: Cents;
  /** The bases of its draft invoices. */
  draftCents: Cents;
  /** What the producer has paid for this date, with tax. */
  collectedCents: Cents;
  /** Whether any invoice was issued, even one since corrected to nothing. */
  hasIssued: boolean;
  /** What is still to be invoiced. */
  restCents: Cents;
  /** What was invoiced beyond the fee. */
  excessCents: Cents;
  /** A corrective that is still a draft. */
  correctiveId?: number;
}

export const bookingOfLine = (invoice: Lined, line: Lined['lines'][number]): number | null =>
  line.bookingId ?? invoice.bookingId;

export const bookingsOf = (invoice: Lined): number[] => [
  ...new Set(invoice.lines.flatMap((line) => bookingOfLine(invoice, line) ?? [])),
];

export const baseFor = (invoice: Lined, bookingId: number): Cents =>
  sum(
    invoice.lines
      .filter((line) => bookingOfLine(invoice, line) === bookingId)
      .map((line) => line.amountCents),
  );

/** Payments are shared among an invoice's dates in proportion to what stands of each. */
function partFor(invoice: Invoice, family: Invoice[], bookingId: number): Invoice {
  const lines = family.flatMap((each) =>
    each.lines.map((line) => ({ id: bookingOfLine(each, line), cents: line.amountCents })),
  );
  const byDate = groupBy(lines, ({ id }) => id);
  if (byDate.size === 1) return invoice;
  const weights = [...byDate.values()].map((own) => Math.max(0, sum(own.map(({ cents }) => cents))));
  const index = [...byDate.keys()].indexOf(bookingId);
  if (!weights[index]) return { ...invoice, status: 'corrected' };
  const part = (cents: Cents): Cents =>
    Math.sign(cents) * (allocate(Math.abs(cents), weights)[index] ?? 0) + 0;
  const paidCents = part(invoice.paidCents);
  // It is no longer outstanding once written off.
  const unpaidCents = invoice.totalCents + invoice.correctedCents - invoice.paidCents;
  return {
    ...invoice,
    paidCents,
    outstandingCents: part(invoice.outstandingCents),
    totalCents: paidCents + part(unpaidCents),
    correctedCents: 0,
  };
}

/**
 * `rows` hold all the booking's invoices. Once it is settled its fee has been shared out, so a corrective
 * is a discount that the organisation bears, and leaves no rest.
 */
export function billingOf(booking: Booking, rows: Invoice[], isSettled: boolean): Billing {
  const valid = rows.filter(({ status }) => status !== 'annulled');
  const own = valid.filter((row) => bookingsOf(row).includes(booking.id));
  const isIssued = ({ status }: Invoice): boolean => status !== 'draft';
  const correctivesOf = ({ id }: Invoice): Invoice[] =>
    valid.filter((row) => row.correctsId === id && isIssued(row));
  const baseOf = (row: Invoice): Cents => baseFor(row, booking.id);
  const netOf = (row: Invoice): Cents => (isIssued(row) ? sum([row, ...correctivesOf(row)].map(baseOf)) : 0);

  const standing = own
    .filter(({ correctsId }) => !correctsId)
    .map((row) => partFor(row, [row, ...correctivesOf(row)], booking.id))
    .filter(({ status }) => status !== 'corrected');
  const invoicedCents = sum(standing.map(netOf));
  const beforeDiscounts = sum(
    standing.filter((row) => netOf(row) > 0).map((row) => Math.max(baseOf(row), netOf(row))),
  );
  const feeCents = feeOf(booking) ?? invoicedCents;
  return {
    feeCents,
    invoices: standing,
    invoicedCents,
    draftCents: sum(standing.filter((row) => !isIssued(row)).map(baseOf)),
    collectedCents: sum(standing.map(({ paidCents }) => paidCents)),
    hasIssued: own.some(isIssued),
    restCents: Math.max(0, feeCents - (isSettled ? beforeDiscounts : invoicedCents)),
    excessCents: booking.chargeCents === null ? 0 : Math.max(0, invoicedCents - feeCents),
    correctiveId: own.find((row) => row.correctsId && !isIssued(row))?.id,
  };
}
