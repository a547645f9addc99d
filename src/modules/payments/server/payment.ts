import type { Generated } from 'kysely';
import type { Day } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';

/** Money that settles one document. A refund is negative. */
export interface Payment {
  id: number;
  invoiceId: number | null;
  payrollId: number | null;
  /** The transfer file that sent it. */
  transferId: number | null;
  /** The line of a bank statement that is the same money. */
  bankMovementId: number | null;
  /** Its movement recorded it, and takes it back when reopened. Any other payment is only linked to its movement. */
  fromBank: 0 | 1;
  date: Day;
  amountCents: Cents;
  method: 'transfer' | 'cash' | 'card' | 'other';
  reference: string | null;
}

export type NewPayment = Pick<Payment, 'date' | 'amountCents' | 'method'> & Partial<Omit<Payment, 'id'>>;

declare module '@platform/server/db/tables' {
  interface Tables {
    payments: Omit<Payment, 'id' | 'fromBank'> & { id: Generated<number>; fromBank: Generated<0 | 1> };
  }
}
