/** What the bank files' own routes answer. */
import type { Day } from '@platform/domain/dates';
import type { EarlierPayment } from '@modules/payrolls/domain/earlier-payment';
import type { Cautions } from './match-cautions';
import type { Credit } from './match-evidence';
import type { Proposal } from './propose-matches';

/** Why a payslip cannot go into a transfer file. Each is an error code. */
export type PayslipObstacle =
  | 'transfer_not_approved'
  | 'transfer_already_included'
  | 'transfer_nothing_to_pay'
  | 'transfer_iban_missing'
  | 'transfer_iban_invalid'
  | 'transfer_iban_not_sepa'
  | 'transfer_name_unwritable';

export interface PayablePayslip {
  id: number;
  date: Day;
  professionalId: number;
  name: string;
  concept: string | null;
  iban: string | null;
  amountCents: number;
  obstacle: PayslipObstacle | null;
  /** What a voided payslip for the same work had paid. */
  earlierPayment: EarlierPayment | null;
  /** The day on which this payslip had been paid, before it was marked unpaid. */
  oncePaidOn: Day | null;
  /** Another payslip in force that seems to pay the same work. */
  twinId: number | null;
}

export interface Payable {
  /** One page of them, oldest first. */
  payslips: PayablePayslip[];
  total: number;
  /** What the form opens with: today, and the bank's details as the last file had them. */
  defaults: {
    executionDate: Day;
    debtorIban: string | null;
    format: string;
    bic: string | null;
    suffix: string;
  };
}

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
  recordedCents: number;
  proposal: Proposal | null;
}

/** Proposals are weighed against each other within a batch of this many. */
export const CREDITS_AT_ONCE = 200;

export interface PendingCredits {
  total: number;
  credits: PendingCredit[];
}
