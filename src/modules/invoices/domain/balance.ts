import { daysBetween, type Day } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';

export const INVOICE_STATUSES = [
  'draft',
  'issued',
  'part_paid',
  'paid',
  'refund_due',
  'corrected',
  'annulled',
  'written_off',
] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];

/** The statuses that count: neither a draft nor an annulled invoice does. */
export const ISSUED = ['issued', 'part_paid', 'paid', 'refund_due', 'corrected', 'written_off'] as const;

interface Account {
  totalCents: Cents;
  /** The totals of its issued correctives; negative when they reduce it. */
  correctedCents: Cents;
  paidCents: Cents;
}

/** An invoice carries the balance of its correctives too, so that what is owed is counted once. */
export function balanceOf({ totalCents, correctedCents, paidCents }: Account): {
  outstandingCents: Cents;
  status: InvoiceStatus;
} {
  const dueCents = totalCents + correctedCents;
  const outstandingCents = dueCents - paidCents;
  if (outstandingCents < 0) return { outstandingCents, status: 'refund_due' };
  if (outstandingCents > 0) return { outstandingCents, status: paidCents > 0 ? 'part_paid' : 'issued' };
  return { outstandingCents, status: dueCents === 0 && correctedCents !== 0 ? 'corrected' : 'paid' };
}

/** Writing a debt off takes it out of what is owed, but brings no money in. */
export const isUncollected = (invoice: { status: InvoiceStatus; outstandingCents: Cents }): boolean =>
  invoice.outstandingCents > 0 || invoice.status === 'written_off';

/** Zero until the day after the due date, and once nothing is owed. */
export function daysOverdue(invoice: { dueDate: Day | null; outstandingCents: Cents }, today: Day): number {
  return invoice.dueDate && invoice.outstandingCents > 0
    ? Math.max(0, daysBetween(invoice.dueDate, today))
    : 0;
}

/** What is owed, by days past the due date. Each band is also a view of the list. */
export const AGE_BANDS = {
  not_due: { from: null, to: 0 },
  overdue_30: { from: 1, to: 30 },
  overdue_60: { from: 31, to: 60 },
  overdue_90: { from: 61, to: 90 },
  overdue_older: { from: 91, to: null },
} as const;
export type AgeBand = keyof typeof AGE_BANDS;
export const AGE_BAND_NAMES = Object.keys(AGE_BANDS) as AgeBand[];

export type Ageing = { band: AgeBand; count: number; outstandingCents: Cents }[];
