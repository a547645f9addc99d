import { defineResource, MANAGE } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';
import { LINE_FIELDS } from './entries';

/** Each posts against the pending account, which comes to zero once they are all in. */
export const openingBalances = defineResource({
  name: 'opening-balances',
  area: 'bills',
  path: '/modules/bills/books/opening-balances',
  fields: { date: { kind: 'date', required: true }, ...LINE_FIELDS },
  title: ['account', 'date'],
  columns: ['account', 'date', 'userId', 'contactId', 'debitCents', 'creditCents'],
  totals: ['debitCents', 'creditCents'],
  sort: 'account',
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: ['partner'], can: ['read'] },
  ],
});
