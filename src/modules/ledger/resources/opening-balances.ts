import type { Cents } from '@platform/domain/numbers';
import { defineResource, MANAGE, type Row } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';
import { LINE_FIELDS } from './entries';

/** Each posts against the pending account, which comes to zero once they are all in. */
export const openingBalances = defineResource({
  name: 'opening-balances',
  area: 'bills',
  path: '/modules/bills/books/opening-balances',
  fields: {
    date: { kind: 'date', required: true },
    ...LINE_FIELDS,
    projectId: { kind: 'reference', to: 'projects' },
  },
  title: ['account', 'date'],
  columns: ['account', 'date', 'userId', 'projectId', 'debitCents', 'creditCents'],
  totals: ['debitCents', 'creditCents'],
  sort: 'account',
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: ['partner'], can: ['read'] },
  ],
});

export type OpeningBalance = Row<typeof openingBalances>;

export const netOf = ({
  debitCents,
  creditCents,
}: Pick<OpeningBalance, 'debitCents' | 'creditCents'>): Cents => (debitCents ?? 0) - (creditCents ?? 0);
