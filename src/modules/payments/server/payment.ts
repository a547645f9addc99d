import type { Generated } from 'kysely';
import type { Day } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';
import type { Category } from '../domain/payment-fields';

/** Money that settles one document, or that a bank movement is for. A refund is negative. */
export interface Payment {
  id: number;
  invoiceId: number | null;
  payrollId: number | null;
  purchaseId: number | null;
  advanceId: number | null;
  /** A customer's money that pays no invoice, and so stands to their credit. */
  contactId: number | null;
  /** What it was spent on, where it has no document. */
  category: Category | null;
  /** It is undone along with that payment. */
  withId: number | null;
  /** The part of a payslip's net that went against what the member owed, and not to the bank. */
  recoveredCents: Cents | null;
  /** The transfer file that sent it. */
  transferId: number | null;
  /** The line of a bank statement that is the same money. */
  bankMovementId: number | null;
  /** Its movement recorded it, and takes it back when reopened. Any other payment is only linked to its movement. */
  fromBank: 0 | 1;
  date: Day;
  amountCents: Cents;
  method: 'transfer' | 'cash' | 'card' | 'other' | 'credit';
  reference: string | null;
}

/** A transfer file or a bank movement, with the organisation's account that the money went through. */
export interface BankRecord {
  iban: string | null;
  concept: string;
  path: string;
}

/** As a bank shows it: money coming in is positive. */
export const incomingCents = ({
  invoiceId,
  contactId,
  amountCents,
}: Pick<Payment, 'invoiceId' | 'contactId' | 'amountCents'>): Cents =>
  invoiceId || contactId ? amountCents : 0 - amountCents;

export type NewPayment = Pick<Payment, 'date' | 'amountCents' | 'method'> & Partial<Omit<Payment, 'id'>>;

declare module '@platform/server/db/tables' {
  interface Tables {
    payments: Omit<Payment, 'id' | 'fromBank'> & { id: Generated<number>; fromBank: Generated<0 | 1> };
  }
}
