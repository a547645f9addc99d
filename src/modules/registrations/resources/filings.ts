import { defineResource } from '@platform/domain/resource';
import { OFFICE } from '@platform/domain/roles';

export const FILING_KINDS = ['afi', 'contrata', 'bureau'] as const;

/** A file of movements, kept as it was made. */
export const filings = defineResource({
  name: 'filings',
  area: 'bills',
  path: '/modules/bills/social-security/files',
  fields: {
    kind: { kind: 'choice', options: FILING_KINDS, required: true, readOnly: true },
    date: { kind: 'date', required: true, readOnly: true },
    movementCount: { kind: 'integer', required: true, readOnly: true },
    fileId: { kind: 'file', accept: 'any', required: true, readOnly: true },
    status: { kind: 'choice', options: ['active', 'voided'], default: 'active', readOnly: true },
  },
  title: ['date'],
  columns: ['date', 'kind', 'movementCount', 'fileId', 'status'],
  sort: '-date',
  actions: { withdraw: { when: { status: 'active' }, doneWhen: { status: 'voided' } } },
  grants: [
    { to: OFFICE, can: ['read', 'withdraw'] },
    { to: ['partner'], can: ['read'] },
  ],
});
