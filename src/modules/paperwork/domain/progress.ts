import type { Billing } from '@modules/invoices';
import type { Step } from './checklist';
import type { MoneyStanding } from './money';

/** What `GET /api/bookings/{id}/checklist` returns. */
export interface Progress {
  steps: Step[];
  /** What has been invoiced and collected for this date, if the reader may know. */
  billing?: Pick<Billing, 'invoicedCents' | 'collectedCents' | 'excessCents'>;
  /** The reader's own, if they are in the line-up of a booking that pays. */
  money: MoneyStanding | null;
  /** Whether the reader could draft a document that is missing. */
  lacksDrafts: boolean;
  isToCome: boolean;
}
