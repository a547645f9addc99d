import { EXEMPTIONS } from '@modules/invoices';
import { LOCALES } from '@platform/domain/locales';
import { defineResource, MY_PROJECTS, type Row } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';

const calculated = { kind: 'money', default: 0, readOnly: true } as const;
const reason = { kind: 'longText', max: 1_000 } as const;

export const quotes = defineResource({
  name: 'quotes',
  area: 'projects',
  path: '/projects/quotes',
  fields: {
    code: { kind: 'text', readOnly: true },
    producerId: { kind: 'reference', to: 'contacts', required: true },
    projectId: { kind: 'reference', to: 'projects', required: true },
    concept: { kind: 'text', required: true },
    date: { kind: 'date' },
    validUntil: { kind: 'date', notBefore: 'date' },
    lines: {
      kind: 'rows',
      required: true,
      fields: {
        /** Each day becomes a booking. A line without one is shared among them. */
        date: { kind: 'date' },
        startTime: { kind: 'time' },
        venueId: { kind: 'reference', to: 'contacts' },
        description: { kind: 'text', required: true },
        quantity: { kind: 'decimal', default: 1, max: 10_000 },
        unitPriceCents: { kind: 'money', required: true, max: 100_000_000 },
        vatRate: { kind: 'percent', default: 21 },
        exemption: { kind: 'choice', options: EXEMPTIONS },
      },
    },
    holdsDates: { kind: 'boolean' },
    conditions: { kind: 'longText' },
    taxBaseCents: calculated,
    vatCents: calculated,
    totalCents: calculated,
    status: {
      kind: 'choice',
      options: ['draft', 'sent', 'accepted', 'declined'],
      default: 'draft',
      readOnly: true,
    },
    decidedAt: { kind: 'timestamp', readOnly: true },
    decidedBy: { kind: 'text', readOnly: true },
    reason: { ...reason, readOnly: true },
  },
  title: ['code', 'concept'],
  columns: ['code', 'producerId', 'projectId', 'concept', 'validUntil', 'taxBaseCents', 'status'],
  filters: ['status', 'producerId', 'projectId', 'date'],
  totals: ['taxBaseCents'],
  uncounted: ['draft', 'declined'],
  sort: '-date',
  views: ['open', 'won', 'lost'],
  editableWhile: { status: 'draft' },
  actions: {
    send: {
      input: {
        email: { kind: 'email' },
        language: { kind: 'choice', options: LOCALES },
        message: { kind: 'longText', max: 2_000 },
      },
      when: { status: ['draft', 'sent'] },
    },
    accept: { when: { status: ['draft', 'sent'] }, doneWhen: { status: 'accepted' } },
    decline: { input: { reason }, when: { status: 'sent' }, doneWhen: { status: 'declined' } },
    revise: { when: { status: ['sent', 'declined'] } },
  },
  downloads: { pdf: {} },
  grants: [
    { to: ADMINS, can: ['delete'] },
    { to: OFFICE, can: ['read', 'create', 'update', 'send', 'accept', 'decline', 'revise'] },
    { to: ['partner'], can: ['read'] },
    {
      to: ['user'],
      can: ['read'],
      where: { projectId: MY_PROJECTS, status: ['sent', 'accepted', 'declined'] },
    },
  ],
});

export type Quote = Row<typeof quotes>;
