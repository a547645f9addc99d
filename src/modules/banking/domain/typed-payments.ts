import { daysBetween, type Day } from '@platform/domain/dates';
import { sum, type Cents } from '@platform/domain/numbers';

/** A payment that someone typed on an invoice, and that no bank movement accounts for. */
export interface TypedPayment {
  id: number;
  date: Day;
  amountCents: Cents;
}

export const daysApart = (a: Day, b: Day): number => Math.abs(daysBetween(a, b));

export const nearestFirst = <Dated extends { date: Day }>(day: Day, items: readonly Dated[]): Dated[] =>
  [...items].sort((a, b) => daysApart(a.date, day) - daysApart(b.date, day));

/** Which of one invoice's typed payments make this amount: the equal one nearest in date, or all of them together. */
export function paymentsMaking<Payment extends TypedPayment>(
  cents: Cents,
  day: Day,
  typed: readonly Payment[],
): Payment[] {
  const equal = typed.filter(({ amountCents }) => amountCents === cents);
  if (equal.length > 0) return nearestFirst(day, equal).slice(0, 1);
  const received = typed.filter(({ amountCents }) => amountCents > 0);
  return sum(received.map(({ amountCents }) => amountCents)) === cents ? received : [];
}
