import { EMPLOYMENT_TYPES, MAX_PAY_CENTS } from '@modules/rate-tables';
import { CONTRIBUTION_GROUPS } from '@modules/users';
import type { Address } from '@platform/domain/addresses';
import { snapshot } from '@platform/domain/fields';
import { defineResource, ME } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';
import {
  ADMIN_VERBS,
  IN_FORCE,
  LIFECYCLE_ACTIONS,
  LIFECYCLE_FIELDS,
  OFFICE_VERBS,
  PAY_STATUSES,
} from './domain/lifecycle';
import type { PaidPart } from './domain/paid-parts';
import type { Breakdown } from './domain/payslip';

export type Employer = Address & Record<'name' | 'taxId' | 'contributionAccount', string | null>;

const amount = { kind: 'money', max: MAX_PAY_CENTS } as const;

/**
 * Gross pay is the IRPF base, taxable travel included. Exempt expenses are outside it, but inside both
 * the net (what is transferred) and the company cost. Only an adviser's payslip takes its results from a request.
 */
const fields = {
  date: { kind: 'date', required: true },
  professionalId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
  method: { kind: 'choice', options: ['from_gross', 'from_cost', 'adviser'] },
  grossCents: amount,
  netCents: amount,
  companyCostCents: amount,
  concept: { kind: 'text' },
  contractType: { kind: 'choice', options: EMPLOYMENT_TYPES, default: 'artistic' },
  periodStart: { kind: 'date' },
  periodEnd: { kind: 'date', notBefore: 'periodStart' },
  days: { kind: 'integer', min: 1, max: 31 },
  surchargeExempt: { kind: 'boolean' },
  contributionGroup: { kind: 'choice', options: CONTRIBUTION_GROUPS },
  irpfRate: { kind: 'percent' },
  /** The rate is the legal minimum, standing in for one that neither the payslip nor the account gave. */
  irpfRateAssumed: { kind: 'boolean', readOnly: true, internal: true },
  budgetCents: amount,
  exemptCents: { ...amount, default: 0 },
  contributionBaseCents: amount,
  workerContributionsCents: amount,
  irpfCents: amount,
  documentId: { kind: 'file', accept: 'document' },
  taxableCents: { kind: 'money', default: 0, readOnly: true },
  otherDeductionsCents: { kind: 'money', default: 0, readOnly: true },
  employerContributionsCents: { kind: 'money', default: 0, readOnly: true },
  leftoverCents: { kind: 'money', default: 0, readOnly: true },
  breakdown: snapshot<Breakdown>(),
  employer: snapshot<Employer>(),
  professionalTaxId: { kind: 'taxId', readOnly: true },
  socialSecurityNumber: { kind: 'text', readOnly: true },
  jobCategory: { kind: 'text' },
  settlementId: { kind: 'reference', to: 'settlements', readOnly: true },
  bookingId: { kind: 'reference', to: 'bookings', readOnly: true },
  replacesId: { kind: 'reference', to: 'payrolls', readOnly: true },
  /** What the payment had sent that marking it unpaid took away. */
  oncePaidCents: { kind: 'money', readOnly: true, internal: true },
  inBankFile: { kind: 'boolean', readOnly: true },
  /** It holds what the month's jobs, taken together, differ by from their own payslips. Its amounts may be negative. */
  isAdjustment: { kind: 'boolean', readOnly: true },
  /** Part of the gross pay. */
  severanceCents: { kind: 'money', readOnly: true },
  /** The bureau's payslip that has taken its place. */
  replacedById: { kind: 'reference', to: 'payrolls', readOnly: true },
  /** When the payslips that this one replaced had all been paid, which is when its withholding arose. */
  advancedOn: { kind: 'date', readOnly: true },
  /** What the payslips whose place it takes had paid, and when. */
  paidBefore: snapshot<PaidPart[]>(),
  ...LIFECYCLE_FIELDS,
  status: { ...LIFECYCLE_FIELDS.status, options: [...PAY_STATUSES, 'replaced'] },
} as const;

const EDITOR_FIELDS = Object.keys(fields).filter((name) => !['contributionGroup', 'irpfRate'].includes(name));

export const payrolls = defineResource({
  name: 'payrolls',
  area: 'bills',
  path: '/modules/bills/payrolls',
  fields,
  title: ['professionalId', 'date'],
  columns: ['date', 'professionalId', 'grossCents', 'netCents', 'companyCostCents', 'concept', 'status'],
  filters: ['status', 'professionalId', 'date'],
  totals: ['grossCents', 'netCents', 'companyCostCents'],
  uncounted: ['draft', 'voided', 'replaced'],
  sort: '-date',
  large: true,
  views: ['in_force'],
  editableWhile: { status: 'draft' },
  actions: {
    ...LIFECYCLE_ACTIONS,
    // Programs written for 0.1.0 void their unpaid estimate once the bureau's payslip is approved, which now replaces it.
    void: { ...LIFECYCLE_ACTIONS.void, doneWhen: { status: ['voided', 'replaced'], paidOn: null } },
  },
  downloads: { pdf: {} },
  grants: [
    { to: ADMINS, can: ['create', 'update', ...ADMIN_VERBS] },
    { to: OFFICE, can: [...OFFICE_VERBS, 'import'] },
    { to: ['editor'], can: ['create', 'update'], where: { status: 'draft' }, fields: EDITOR_FIELDS },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { professionalId: ME, status: IN_FORCE } },
  ],
});
