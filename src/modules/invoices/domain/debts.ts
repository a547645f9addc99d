import { addDays, daysBetween, type Day } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';

/** A part of what an invoice is owed, with the day on which that part falls due. */
export interface Debt {
  dueDate: Day | null;
  outstandingCents: Cents;
}

export interface Correction {
  date: Day;
  dueDate: Day | null;
  totalCents: Cents;
}

/** A corrective that states no due date gives as long to pay as its original did. */
const dueDateOf = (correction: Correction, { date, dueDate }: Debt & { date: Day | null }): Day =>
  correction.dueDate ?? addDays(correction.date, date && dueDate ? daysBetween(date, dueDate) : 0);

/**
 * Splits an invoice's balance between itself and the correctives that added to it, oldest first.
 * Payments settle the oldest debt, and a corrective that takes off undoes the newest.
 */
export function debtsOf(invoice: Debt & { date: Day | null }, inOrder: readonly Correction[]): Debt[] {
  const debts: Debt[] = [];
  let owedCents = invoice.outstandingCents;
  let undoneCents = 0;
  for (const correction of inOrder.toReversed()) {
    const addedCents = correction.totalCents - undoneCents;
    undoneCents = Math.max(0, -addedCents);
    const outstandingCents = Math.min(addedCents, owedCents);
    if (outstandingCents <= 0) continue;
    debts.unshift({ dueDate: dueDateOf(correction, invoice), outstandingCents });
    owedCents -= outstandingCents;
  }
  return owedCents > 0 ? [{ dueDate: invoice.dueDate, outstandingCents: owedCents }, ...debts] : debts;
}
