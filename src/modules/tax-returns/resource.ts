import { MAX_CENTS } from '@platform/domain/limits';
import { defineResource, type Row } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';
import { FORMS } from './domain/tax-return';

/** What the office says when it marks a return as filed. */
export const FILING_FIELDS = {
  filedOn: { kind: 'date', required: true, past: true },
  receiptNumber: { kind: 'text', digits: 13 },
  receiptId: { kind: 'file', accept: 'document' },
  asksRefund: { kind: 'boolean' },
  locksBooks: { kind: 'boolean' },
} as const;

export const filedReturns = defineResource({
  name: 'filed-returns',
  area: 'bills',
  path: '/modules/bills/taxes/filed',
  fields: {
    form: { kind: 'choice', options: FORMS, required: true },
    year: { kind: 'integer', required: true, min: 1990, max: 2100 },
    quarter: { kind: 'integer', min: 1, max: 4 },
    ...FILING_FIELDS,
    isRectifying: { kind: 'boolean' },
    /** Before the organisation moved in, and so without what it has issued here since. */
    filedElsewhere: { kind: 'boolean' },
    /** A request that states it is refused if the return has come to another result since. */
    resultCents: { kind: 'money', min: -MAX_CENTS },
    title: { kind: 'text', readOnly: true },
    replacesId: { kind: 'reference', to: 'filed-returns', readOnly: true },
    status: { kind: 'choice', options: ['active', 'replaced', 'voided'], default: 'active', readOnly: true },
  },
  title: ['title'],
  columns: ['title', 'filedOn', 'receiptNumber', 'resultCents', 'status'],
  filters: ['form', 'status'],
  sort: '-filedOn',
  actions: {
    carry: { when: { status: 'active', form: ['303', '111'] } },
    withdraw: { when: { status: 'active' }, doneWhen: { status: 'voided' } },
  },
  grants: [
    { to: ADMINS, can: ['read', 'create', 'carry', 'withdraw'] },
    { to: ['partner'], can: ['read'] },
  ],
});

export type FiledReturn = Row<typeof filedReturns>;
