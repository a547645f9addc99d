import { MAX_ID } from '@platform/domain/limits';
import { defineResource, ME, type Row } from '@platform/domain/resource';
import { OFFICE } from '@platform/domain/roles';

const derived = { required: true, readOnly: true } as const;

export const DONE_FIELDS = {
  doneOn: { kind: 'date', past: true },
  doneTime: { kind: 'time' },
  receiptId: { kind: 'file', accept: 'document' },
} as const;

/** What must be told to Social Security. The rows follow from contracts and bookings, and nobody types one. */
export const registrations = defineResource({
  name: 'registrations',
  area: 'bills',
  path: '/modules/bills/social-security/movements',
  fields: {
    kind: { kind: 'choice', options: ['register', 'deregister', 'annul'], ...derived },
    userId: { kind: 'reference', to: 'users', ...derived },
    /** No foreign key: an annulment outlives the draft contract that it is about. */
    contractId: { kind: 'integer', max: MAX_ID, internal: true, ...derived },
    concept: { kind: 'text', readOnly: true },
    /** The first or the last day of work. */
    date: { kind: 'date', ...derived },
    dueOn: { kind: 'date', ...derived },
    status: { kind: 'choice', options: ['pending', 'done'], default: 'pending', readOnly: true },
    isLate: { kind: 'boolean', computed: true },
    lacks: { kind: 'text', computed: true },
    doneOn: { kind: 'date', readOnly: true },
    doneTime: { kind: 'time', readOnly: true },
    receiptId: { ...DONE_FIELDS.receiptId, readOnly: true },
    annulsId: { kind: 'reference', to: 'registrations', readOnly: true },
    filingId: { kind: 'reference', to: 'filings', readOnly: true },
    contractFilingId: { kind: 'reference', to: 'filings', readOnly: true },
    /** Orders the list: what is pending by its deadline, and then the rest. */
    queuedOn: { kind: 'date', internal: true, ...derived },
  },
  title: ['userId', 'date'],
  columns: ['date', 'kind', 'userId', 'concept', 'dueOn', 'doneOn', 'isLate', 'status'],
  filters: ['status', 'kind', 'userId', 'date'],
  sort: 'queuedOn',
  views: ['due'],
  actions: {
    complete: { input: DONE_FIELDS, when: { status: 'pending' }, doneWhen: { status: 'done' } },
    reopen: { when: { status: 'done' }, doneWhen: { status: 'pending' } },
  },
  grants: [
    { to: OFFICE, can: ['read', 'complete', 'reopen'] },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { userId: ME, status: 'done' } },
  ],
});

export type Registration = Row<typeof registrations>;
