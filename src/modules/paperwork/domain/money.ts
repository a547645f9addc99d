import type { Day } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';

/** The way from the job to the member's account. */
export const MONEY_STAGES = ['not_invoiced', 'awaiting_producer', 'collected', 'approved', 'paid'] as const;

/** Where one person's pay for one booking stands. */
export interface MoneyStanding {
  bookingId: number;
  label: string;
  /** A guest from outside the project cannot read its invoices, so learns only that it is `unsettled`. */
  stage: (typeof MONEY_STAGES)[number] | 'unsettled' | 'part_invoiced';
  /** The marks of the track that hold. Pay can run ahead of the invoice. */
  reached: (typeof MONEY_STAGES)[number][];
  /** While it is `part_invoiced`: how much of the charge is, before tax. */
  invoicedCents?: Cents;
  chargeCents?: Cents;
  /** When the producer's payment is due, or when the member was paid. */
  day?: Day | null;
  /** When the producer was last reminded to pay. */
  remindedOn?: Day;
  /** Known once the settlement is approved. It includes expenses. */
  netCents?: Cents;
  /** The amount is what they invoice to the organisation. */
  isFreelance?: boolean;
  /** The payslip, or else the settlement. */
  path?: string;
}
