import type { Values } from '@platform/domain/fields';
import type { transfers } from '../resource';
import type { PayablePayslip } from './payable';

export type Pays = Values<typeof transfers.fields.lines.fields>['pays'];

/** What a file would send for this payslip. It is zero or less where the earlier payment covers it. */
export const transferAmount = ({ amountCents, earlierPayment }: PayablePayslip, pays?: Pays): number =>
  amountCents - (earlierPayment && pays === 'difference' ? earlierPayment.paidCents : 0);
