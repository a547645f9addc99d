import { PAYMENT_FIELDS } from '@modules/payments';
import { snapshot } from '@platform/domain/fields';
import { MAX_CENTS, MAX_CHILD_ROWS } from '@platform/domain/limits';
import { LOCALES } from '@platform/domain/locales';
import { defineResource, MANAGE, MY_PROJECTS } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';
import { AGE_BAND_NAMES, INVOICE_STATUSES, ISSUED } from './domain/balance';
import type { Standing } from './domain/correction';
import type { Customer, Issuer } from './domain/party';
import { DEFAULT_VAT_RATE, EXEMPTIONS, type VatGroup } from './domain/vat';

const signedMoney = { kind: 'money', min: -MAX_CENTS } as const;
const calculated = { ...signedMoney, default: 0, readOnly: true } as const;

const LINE_FIELDS = {
  description: { kind: 'longText', required: true, max: 2_000 },
  quantity: { kind: 'decimal', default: 1, min: -1_000_000 },
  unitPriceCents: { ...signedMoney, required: true },
  discountRate: { kind: 'percent', default: 0 },
  vatRate: { kind: 'percent', default: DEFAULT_VAT_RATE },
  exemption: { kind: 'choice', options: EXEMPTIONS },
  amountCents: calculated,
  /** Left empty, the line is for the invoice's own booking. */
  bookingId: { kind: 'reference', to: 'bookings', where: { projectId: '$projectId' } },
} as const;

const paymentKey = { kind: 'integer', readOnly: true, internal: true } as const;

/** The four causes that the tax agency tells apart, R1 to R4. */
const CORRECTION_CAUSES = ['price_or_law', 'insolvency', 'bad_debt', 'other'] as const;

const fields = {
  code: { kind: 'text', readOnly: true },
  date: { kind: 'date' },
  producerId: { kind: 'reference', to: 'contacts', required: true },
  concept: { kind: 'text', required: true, max: 500 },
  taxBaseCents: calculated,
  vatCents: calculated,
  retentionCents: calculated,
  totalCents: calculated,
  status: { kind: 'choice', options: INVOICE_STATUSES, default: 'draft', readOnly: true },
  series: { kind: 'text', max: 10 },
  number: { kind: 'integer', readOnly: true },
  projectId: { kind: 'reference', to: 'projects' },
  bookingId: { kind: 'reference', to: 'bookings', where: { projectId: '$projectId' } },
  serviceDate: { kind: 'date' },
  dueDate: { kind: 'date', notBefore: 'date' },
  customerReference: { kind: 'text', max: 20 },
  retentionRate: { kind: 'percent', default: 0 },
  lines: { kind: 'rows', required: true, fields: LINE_FIELDS },
  notes: { kind: 'longText' },
  vatBreakdown: snapshot<VatGroup[]>(),
  issuer: snapshot<Issuer>(),
  customer: snapshot<Customer>(),
  issuedElsewhere: { kind: 'boolean', readOnly: true },
  correctsId: { kind: 'reference', to: 'invoices', readOnly: true },
  correctionCause: { kind: 'choice', options: CORRECTION_CAUSES, readOnly: true },
  correctionReason: { kind: 'text', max: 500, readOnly: true },
  // On a draft corrective: what stands of its original, which the editor needs for its totals.
  standing: { ...snapshot<Standing>(), computed: true },
  correctedCents: calculated,
  payments: {
    kind: 'rows',
    computed: true,
    fields: {
      ...PAYMENT_FIELDS,
      method: { ...PAYMENT_FIELDS.method, options: [...PAYMENT_FIELDS.method.options, 'credit'] },
      id: paymentKey,
      bankMovementId: paymentKey,
    },
  },
  paidCents: calculated,
  outstandingCents: calculated,
  daysOverdue: { kind: 'integer', computed: true },
  writtenOffOn: { kind: 'date', readOnly: true },
  // On one that replaces a cancelled invoice: the day of its VAT and its income.
  countsOn: { kind: 'date', readOnly: true },
  // Reminders wait until this day.
  promisedOn: { kind: 'date', readOnly: true },
  remindedOn: { kind: 'date', readOnly: true },
  reminderCount: { kind: 'integer', readOnly: true },
  // When, and under which number, a public body's registry received it.
  presentedOn: { kind: 'date', readOnly: true },
  registryNumber: { kind: 'text', readOnly: true },
  // When its latest mail was queued, and for whom.
  sentAt: { kind: 'timestamp', readOnly: true },
  sentTo: { kind: 'email', readOnly: true },
  mailStatus: { kind: 'choice', options: ['queued', 'sent', 'failed'], computed: true },
  // The date, or the day on which an undated draft was made: it keeps new drafts at the top of the list.
  listedOn: { kind: 'date', required: true, readOnly: true, internal: true },
  // Lets the database refuse one more line on an issued invoice, and still accept a restored backup.
  lineCount: { kind: 'integer', default: 0, readOnly: true, internal: true },
} as const;

const OWED = { status: ['issued', 'part_paid'], correctsId: null } as const;

export const invoices = defineResource({
  name: 'invoices',
  area: 'bills',
  path: '/modules/bills/invoices',
  fields,
  title: ['code', 'concept'],
  columns: [
    'code',
    'date',
    'producerId',
    'concept',
    'taxBaseCents',
    'vatCents',
    'retentionCents',
    'totalCents',
    'status',
  ],
  filters: ['status', 'producerId', 'projectId', 'bookingId', 'date'],
  totals: ['taxBaseCents', 'vatCents', 'retentionCents', 'totalCents', 'outstandingCents'],
  uncounted: ['draft', 'annulled'],
  sort: '-listedOn',
  large: true,
  views: ['outstanding', 'overdue', 'to_remind', ...AGE_BAND_NAMES],
  editableWhile: { status: 'draft' },
  actions: {
    issue: {
      input: { date: fields.date, serviceDate: fields.serviceDate },
      when: { status: 'draft' },
      doneWhen: { status: ISSUED },
    },
    payments: {
      input: { ...PAYMENT_FIELDS, keepsExcess: { kind: 'boolean' } },
      when: { status: ['issued', 'part_paid', 'refund_due'], correctsId: null },
    },
    'undo-payment': {
      input: { payment: { kind: 'integer', required: true, min: 1, max: MAX_CHILD_ROWS } },
      when: { status: ISSUED, correctsId: null },
    },
    send: {
      input: {
        email: { kind: 'email' },
        language: { kind: 'choice', options: LOCALES },
        message: { kind: 'longText', max: 2_000 },
      },
      when: { status: ISSUED, issuedElsewhere: false },
    },
    correct: {
      input: {
        reason: { kind: 'text', required: true, max: 500 },
        // `debt_recovered` undoes a bad-debt corrective, and is stored under the cause of that one.
        cause: { kind: 'choice', options: [...CORRECTION_CAUSES, 'debt_recovered'], default: 'price_or_law' },
      },
      when: { status: ['issued', 'part_paid', 'paid', 'refund_due'], correctsId: null },
    },
    'use-credit': { when: OWED },
    'write-off': { input: { writtenOffOn: { kind: 'date', past: true } }, when: OWED },
    'undo-write-off': { when: { status: 'written_off' } },
    remind: { when: OWED },
    promise: { input: { promisedOn: { kind: 'date' } }, when: OWED },
    present: {
      input: { presentedOn: { kind: 'date', required: true, past: true }, registryNumber: { kind: 'text' } },
      when: { status: ISSUED },
    },
    duplicate: { when: { correctsId: null } },
    withdraw: { when: { status: ISSUED, issuedElsewhere: true } },
  },
  downloads: { pdf: { when: { issuedElsewhere: false } } },
  grants: [
    {
      to: ADMINS,
      can: [...MANAGE, 'issue', 'payments', 'undo-payment', 'use-credit', 'correct', 'withdraw'],
    },
    { to: ADMINS, can: ['write-off', 'undo-write-off'] },
    { to: OFFICE, can: ['remind', 'promise', 'present'] },
    { to: OFFICE, can: ['read', 'create', 'update', 'send', 'duplicate'] },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { projectId: MY_PROJECTS, status: ISSUED } },
  ],
});
