import type { Day } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';

/** A running account with one party, in words that need no knowledge of debit and credit. */
export interface AccountStatement {
  name: string;
  balanceCents: Cents;
  lines: StatementLine[];
}

export interface StatementLine {
  date: Day;
  kind: string;
  concept: string;
  path: string;
  amountCents: Cents;
  balanceCents: Cents;
}
