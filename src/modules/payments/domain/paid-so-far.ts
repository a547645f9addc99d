import type { Day } from '@platform/domain/dates';
import type { Values } from '@platform/domain/fields';
import { MAX_CENTS } from '@platform/domain/limits';
import type { Cents } from '@platform/domain/numbers';
import { totalPaid } from './payment-fields';

const amount = { kind: 'money', min: -MAX_CENTS } as const;

/** The ways in which another program's list says how much of a document has been paid. */
export const PAID_FIELDS = {
  paidCents: amount,
  outstandingCents: amount,
  paidOn: { kind: 'date', past: true },
} as const;

/** `isAssumedPaid` decides for a row that says nothing of it. */
export function paidSoFar(
  { paidCents, outstandingCents, paidOn }: Values<typeof PAID_FIELDS>,
  totalCents: Cents,
  isAssumedPaid: boolean,
): Cents {
  if (paidCents !== null) return paidCents;
  if (outstandingCents !== null) return totalCents - outstandingCents;
  return paidOn || isAssumedPaid ? totalCents : 0;
}

interface Recorded {
  date: Day;
  amountCents: Cents;
  method: string;
  bankMovementId: number | null;
  recoveredCents: Cents | null;
}

/** Whether they all look as an import leaves them. A file has no say over what was paid or matched here. */
export const areCopied = (payments: Recorded[]): boolean =>
  payments.every((each) => each.method === 'other' && !each.bankMovementId && each.recoveredCents === null);

/** What a document has had paid, and when, beside what a corrected row says. */
export function comparePaid(
  payments: Recorded[],
  [totalBefore, totalCents]: [Cents, Cents],
  row: Values<typeof PAID_FIELDS>,
  isAssumedPaid: boolean,
): Record<string, [unknown, unknown]> {
  if (!areCopied(payments)) return {};
  const [before, paidCents] = [totalPaid(payments), paidSoFar(row, totalCents, isAssumedPaid)];
  return {
    paidCents: [before, paidCents],
    outstandingCents: [totalBefore - before, totalCents - paidCents],
    ...(row.paidOn && paidCents !== 0 && { paidOn: [payments.at(-1)?.date, row.paidOn] }),
  };
}
