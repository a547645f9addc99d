import { invoices, type VatGroup } from '@modules/invoices';
import { PAYMENT_FIELDS } from '@modules/payments';
import { snapshot, type Values } from '@platform/domain/fields';
import { MAX_CENTS, MAX_CHILD_ROWS } from '@platform/domain/limits';
import { defineResource, EDIT, MANAGE, ME, type Row } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

const signed = { kind: 'money', min: -MAX_CENTS } as const;
const calculated = { ...signed, default: 0, readOnly: true } as const;
const { description, quantity, unitPriceCents, discountRate, vatRate, amountCents } =
  invoices.fields.lines.fields;

/** The statuses that count in the books. */
export const BOOKED = ['approved', 'part_paid', 'paid'] as const;

/** What a member fills in for something that they paid themselves. */
export const TICKET_FIELDS = [
  'fileId',
  'ticketCents',
  'date',
  'concept',
  'bookingId',
  'projectId',
  'borneBy',
];

export const purchases = defineResource({
  name: 'purchases',
  area: 'bills',
  path: '/modules/bills/purchases',
  fields: {
    date: { kind: 'date', required: true, startsToday: true },
    supplierId: { kind: 'reference', to: 'contacts' },
    supplierCode: { kind: 'text', max: 60 },
    concept: { kind: 'text', required: true },
    fileId: { kind: 'file', accept: 'any' },
    /** A ticket's total, which stands in for the lines and deducts no VAT. */
    ticketCents: { kind: 'money', min: 1 },
    lines: {
      kind: 'rows',
      fields: { description, quantity, unitPriceCents, discountRate, vatRate, amountCents },
    },
    dueDate: { kind: 'date', notBefore: 'date' },
    /** When it enters the books, if that is later than its date. */
    receivedOn: { kind: 'date', notBefore: 'date' },
    retentionRate: { kind: 'percent', default: 0 },
    retentionKind: {
      kind: 'choice',
      options: ['professional', 'rent', 'non_resident'],
      default: 'professional',
    },
    vatTreatment: {
      kind: 'choice',
      options: ['domestic', 'reverse_charge', 'eu_services'],
      default: 'domestic',
    },
    deductibleRate: { kind: 'percent', default: 100 },
    /** The VAT as the supplier printed it, where their rounding differs from ours. */
    statedVatCents: signed,
    expenseAccount: { kind: 'text', format: 'ledgerAccount' },
    bookingId: { kind: 'reference', to: 'bookings', where: { projectId: '$projectId' } },
    projectId: { kind: 'reference', to: 'projects' },
    borneBy: { kind: 'choice', options: ['job', 'fund', 'organisation'] },
    /** The member who paid it, and to whom it is owed in the supplier's place. */
    paidById: { kind: 'reference', to: 'users' },
    freelancerId: { kind: 'reference', to: 'users', readOnly: true },
    settlementId: { kind: 'reference', to: 'settlements', readOnly: true },
    repeats: { kind: 'choice', options: ['monthly', 'quarterly', 'yearly'] },
    correctsId: { kind: 'reference', to: 'purchases', readOnly: true },
    taxBaseCents: calculated,
    vatCents: calculated,
    deductibleCents: calculated,
    retentionCents: calculated,
    totalCents: calculated,
    /** The base, plus the VAT that cannot be deducted. */
    costCents: calculated,
    paidCents: calculated,
    outstandingCents: calculated,
    vatBreakdown: snapshot<VatGroup[]>(),
    payments: { kind: 'rows', computed: true, fields: PAYMENT_FIELDS },
    status: { kind: 'choice', options: ['draft', ...BOOKED, 'voided'], default: 'draft', readOnly: true },
    voidReason: { kind: 'text', readOnly: true },
  },
  title: ['supplierCode', 'concept'],
  columns: ['date', 'supplierId', 'supplierCode', 'concept', 'totalCents', 'dueDate', 'status'],
  filters: ['status', 'supplierId', 'projectId', 'bookingId', 'date'],
  totals: ['taxBaseCents', 'vatCents', 'retentionCents', 'totalCents', 'outstandingCents'],
  uncounted: ['draft', 'voided'],
  sort: '-date',
  views: ['outstanding', 'overdue'],
  editableWhile: { status: 'draft' },
  actions: {
    approve: { when: { status: 'draft' }, doneWhen: { status: BOOKED } },
    payments: { input: PAYMENT_FIELDS, when: { status: ['approved', 'part_paid'] } },
    'undo-payment': {
      input: { payment: { kind: 'integer', required: true, min: 1, max: MAX_CHILD_ROWS } },
      when: { status: ['part_paid', 'paid'] },
    },
    correct: { when: { status: BOOKED, correctsId: null } },
    reopen: { when: { status: BOOKED, paidCents: 0 }, doneWhen: { status: 'draft' } },
    void: {
      input: { voidReason: { kind: 'text', required: true } },
      when: { status: ['draft', ...BOOKED], paidCents: 0 },
      doneWhen: { status: 'voided' },
    },
    'stop-repeating': { when: { repeats: ['monthly', 'quarterly', 'yearly'] } },
  },
  grants: [
    {
      to: ADMINS,
      can: [...MANAGE, 'approve', 'payments', 'undo-payment', 'correct', 'reopen', 'void', 'stop-repeating'],
    },
    { to: ['editor'], can: EDIT },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read', 'delete'], where: { paidById: ME }, needsApproval: true },
    {
      to: ['user'],
      can: ['create', 'update'],
      where: { paidById: ME },
      fields: TICKET_FIELDS,
      needsApproval: true,
    },
    { to: ['user'], can: ['read'], where: { freelancerId: ME } },
  ],
});

export type Purchase = Row<typeof purchases>;
export type PurchaseValues = Values<typeof purchases.fields>;
