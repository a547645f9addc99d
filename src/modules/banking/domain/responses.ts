/** What the bank files' own routes answer. */
import type { Cents } from '@platform/domain/numbers';
import type { Cautions } from './match-cautions';
import type { Credit } from './match-evidence';
import type { Proposal } from './propose-matches';

export interface ImportOutcome {
  statementIds: number[];
  added: number;
  /** Movements that an earlier statement had brought. */
  repeated: number;
  /** Accounts in a currency other than the euro, which are checked and left out. */
  skippedAccounts: number;
  /** Codes of what was irregular in the file. */
  warnings: string[];
}

export interface PendingCredit extends Credit, Cautions {
  /** What the movement has already paid to invoices. `amountCents` is the rest. */
  recordedCents: Cents;
  proposal: Proposal | null;
}

/** Proposals are weighed against each other within a batch of this many. */
export const CREDITS_AT_ONCE = 200;

export interface PendingCredits {
  total: number;
  credits: PendingCredit[];
}
