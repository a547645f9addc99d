import { invoices, type AgeBand } from '@modules/invoices';
import type { Ability } from '@platform/domain/ability';
import type { Cents } from '@platform/domain/numbers';

export const DEBTORS_PATH = `${invoices.path}/debtors`;

export const mayCollect = (ability: Ability): boolean =>
  ability.rulesFor('read', invoices.name).some(({ conditions }) => !conditions);

export interface Debtor {
  contactId: number;
  name: string;
  byAge: Record<AgeBand, Cents>;
  creditCents: Cents;
}
