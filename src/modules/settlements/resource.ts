import { ADMIN_VERBS, IN_FORCE, LIFECYCLE_ACTIONS, LIFECYCLE_FIELDS, OFFICE_VERBS } from '@modules/payrolls';
import { MAX_PAY_CENTS } from '@modules/rate-tables';
import { CONTRACT_TYPES, CONTRIBUTION_GROUPS } from '@modules/users';
import type { Values } from '@platform/domain/fields';
import { defineResource, ME, type Row } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';

const result = { kind: 'money', default: 0, readOnly: true } as const;

const line = {
  userId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
  /** Left blank, the server fills in how the person is hired. */
  contractType: { kind: 'choice', options: CONTRACT_TYPES },
  days: { kind: 'integer', default: 1, min: 1, max: 31 },
  share: { kind: 'decimal', default: 1, max: 1_000 },
  contributionGroup: { kind: 'choice', options: CONTRIBUTION_GROUPS, readOnly: true },
  irpfRate: { kind: 'percent', readOnly: true },
  shareCents: result,
  exemptCents: result,
  taxableCents: result,
  employerContributionsCents: result,
  leftoverCents: result,
  grossCents: result,
  workerContributionsCents: result,
  irpfCents: result,
  /** With expenses. For a freelancer, the amount to invoice before tax. */
  netCents: result,
  payrollId: { kind: 'reference', to: 'payrolls', readOnly: true },
} as const;

/** No sum of the lines' pay is stored: from it and their own, a member of a duo could work out the other's. */
const fields = {
  date: { kind: 'date', required: true },
  concept: { kind: 'text', required: true },
  bookingId: { kind: 'reference', to: 'bookings' },
  projectId: { kind: 'reference', to: 'projects' },
  workDate: { kind: 'date' },
  /** It shares no charge: the organisation pays its trips, and `fundedCents` is what that costs. */
  expensesOnly: { kind: 'boolean' },
  chargeCents: { kind: 'money', required: true, max: MAX_PAY_CENTS },
  commissionRate: { kind: 'percent' },
  minimumCommissionCents: { kind: 'money', max: MAX_PAY_CENTS },
  fundRate: { kind: 'percent' },
  lines: { kind: 'rows', required: true, uniqueBy: 'userId', fields: line },
  trips: {
    kind: 'rows',
    uniqueBy: 'tripId',
    fields: {
      tripId: { kind: 'reference', to: 'trips', required: true, where: { status: 'approved' } },
      totalCents: result,
    },
  },
  costs: {
    kind: 'rows',
    fields: {
      description: { kind: 'text', required: true },
      amountCents: { kind: 'money', required: true, min: 1, max: MAX_PAY_CENTS },
      purchaseId: { kind: 'reference', to: 'purchases', where: { borneBy: 'job' } },
    },
  },
  fundedCents: result,
  commissionCents: result,
  /** Kept in the project's common fund. It counts among the expenses. */
  fundCents: result,
  expensesCents: result,
  sharedCents: result,
  /** The reader's line and what it pays them, if they have one. */
  ownLine: { kind: 'rows', computed: true, fields: line },
  ownNetCents: { kind: 'money', computed: true },
  replacesId: { kind: 'reference', to: 'settlements', readOnly: true },
  ...LIFECYCLE_FIELDS,
} as const;

const OFFICE_ONLY = ['lines', 'trips', 'costs', 'replacesId'];

export const settlements = defineResource({
  name: 'settlements',
  area: 'bills',
  path: '/modules/bills/payrolls/settlements',
  fields,
  title: ['concept'],
  columns: ['date', 'concept', 'chargeCents', 'commissionCents', 'expensesCents', 'sharedCents', 'status'],
  filters: ['status', 'projectId', 'bookingId', 'date'],
  totals: ['chargeCents', 'fundedCents', 'commissionCents', 'expensesCents', 'sharedCents'],
  uncounted: ['draft', 'voided'],
  sort: '-date',
  views: ['in_force', 'awaiting_invoice'],
  editableWhile: { status: 'draft' },
  actions: { ...LIFECYCLE_ACTIONS, 'draft-invoices': { when: { status: IN_FORCE } } },
  downloads: { pdf: {} },
  grants: [
    { to: ADMINS, can: ADMIN_VERBS },
    { to: OFFICE, can: [...OFFICE_VERBS, 'create', 'update', 'draft-invoices'] },
    { to: ['partner'], can: ['read'] },
    {
      to: ['user'],
      can: ['read'],
      where: { 'lines.userId': ME, status: IN_FORCE },
      fields: Object.keys(fields).filter((name) => !OFFICE_ONLY.includes(name)),
    },
  ],
});

export type Settlement = Row<typeof settlements>;
export type SettlementValues = Values<typeof settlements.fields>;
