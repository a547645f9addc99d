import { defineResource } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

export const LINE_FIELDS = {
  account: { kind: 'text', format: 'ledgerAccount', required: true },
  debitCents: { kind: 'money' },
  creditCents: { kind: 'money' },
  userId: { kind: 'reference', to: 'users' },
  contactId: { kind: 'reference', to: 'contacts' },
} as const;

/** Entries that are typed, for what no document posts. Like any other, one is never edited: a mistake is reversed. */
export const entries = defineResource({
  name: 'entries',
  area: 'bills',
  path: '/modules/bills/books/entries',
  fields: {
    date: { kind: 'date', required: true, startsToday: true },
    concept: { kind: 'text', required: true },
    lines: { kind: 'rows', required: true, fields: LINE_FIELDS },
    totalCents: { kind: 'money', default: 0, readOnly: true },
    status: { kind: 'choice', options: ['active', 'voided'], default: 'active', readOnly: true },
  },
  title: ['concept'],
  columns: ['date', 'concept', 'totalCents', 'status'],
  filters: ['date'],
  sort: '-date',
  actions: { reverse: { when: { status: 'active' }, doneWhen: { status: 'voided' } } },
  grants: [
    { to: ADMINS, can: ['read', 'create', 'reverse'] },
    { to: ['partner'], can: ['read'] },
  ],
});
