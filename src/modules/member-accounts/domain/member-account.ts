import type { AccountStatement } from '@modules/ledger';
import type { Cents } from '@platform/domain/numbers';

export const MEMBERS_PATH = '/modules/bills/members';

/** Positive is owed to the member. Their capital stands apart. */
export interface MemberStatement extends AccountStatement {
  capital: Omit<AccountStatement, 'name'>;
}

export interface MemberBalance {
  userId: number;
  name: string;
  balanceCents: Cents;
  capitalCents: Cents;
}
