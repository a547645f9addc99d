import { MAX_CENTS } from '@platform/domain/limits';
import { sum, type Cents } from '@platform/domain/numbers';

/** What a bank movement may be for when it has no document. */
export const CATEGORIES = [
  'vat',
  'withholding',
  'socialSecurity',
  'bankFees',
  'otherExpenses',
  'otherIncome',
  'ownTransfers',
] as const;

export type Category = (typeof CATEGORIES)[number];

/** A refund is a negative payment. */
export const PAYMENT_FIELDS = {
  date: { kind: 'date', required: true },
  amountCents: { kind: 'money', min: -MAX_CENTS, required: true },
  method: { kind: 'choice', options: ['transfer', 'cash', 'card', 'other'], default: 'transfer' },
  reference: { kind: 'text' },
} as const;

/** A payment, or a refund, moves the balance towards zero and never past it. */
export function amountProblem(amountCents: Cents, outstandingCents: Cents): string | undefined {
  if (amountCents === 0) return 'cannot_be_zero';
  if (outstandingCents < 0 && amountCents > 0) return 'refund_is_negative';
  if (outstandingCents >= 0 && amountCents < 0) return 'nothing_to_refund';
  return Math.abs(amountCents) > Math.abs(outstandingCents) ? 'more_than_outstanding' : undefined;
}

export const totalPaid = (payments: readonly { amountCents: Cents }[]): Cents =>
  sum(payments.map(({ amountCents }) => amountCents));
