import type { EarlierPayment } from '@modules/payrolls';
import type { Day } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';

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
  amountCents: Cents;
  /** What its person owes, which this payslip and their others in the file recover. */
  debtCents: Cents;
  obstacle: PayslipObstacle | null;
  /** What a voided payslip for the same work had paid. */
  earlierPayment: EarlierPayment | null;
  /** The day on which this payslip had been paid, before it was marked unpaid. */
  oncePaidOn: Day | null;
  /** Another payslip in force that seems to pay the same work. */
  overlappingId: number | null;
  /** The same, by the name that 0.1.0 gave it. */
  twinId: number | null;
}

export interface PayablePurchase {
  id: number;
  dueDate: Day;
  name: string;
  concept: string;
  iban: string | null;
  amountCents: Cents;
  obstacle: PayslipObstacle | null;
}

export interface Payable {
  /** As many as one file holds, the earliest due first. */
  purchases: PayablePurchase[];
  purchaseTotal: number;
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
