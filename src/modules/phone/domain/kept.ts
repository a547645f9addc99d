import type { bookings } from '@modules/bookings';
import type { registrations } from '@modules/registrations';
import type { routesheets } from '@modules/routesheets';
import type { Day } from '@platform/domain/dates';
import type { ApiRecord, Row } from '@platform/domain/resource';

/** Without the charge or the shares: a phone is easily lost. */
export type KeptJob = Pick<Row<typeof bookings>, 'id' | 'date' | 'startTime' | 'status'> & {
  project: string;
  place: string | null;
};

export type KeptSheet = ApiRecord<typeof routesheets> & { isCalledOff: boolean };

export type KeptRegistration = Pick<
  Row<typeof registrations>,
  'id' | 'kind' | 'date' | 'concept' | 'doneOn' | 'doneTime' | 'receiptId'
>;

/** What an account's devices keep, to show with no network. */
export interface Kept {
  userId: number;
  jobs: KeptJob[];
  sheets: KeptSheet[];
  registrations: KeptRegistration[];
  mayClaimExpenses: boolean;
}

/** A ticket that the person paid, in the fields of a purchase. */
export interface ExpenseValues {
  ticketCents: number;
  date: Day;
  concept: string;
  bookingId?: number;
}
