import { CATEGORIES } from '@modules/payments';
import { MAX_CENTS, MAX_ID } from '@platform/domain/limits';
import { defineResource } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

const fromTheBank = { required: true, readOnly: true } as const;
const amount = { kind: 'money', min: -MAX_CENTS, ...fromTheBank } as const;

const share = {
  invoiceId: { kind: 'reference', to: 'invoices', required: true, where: { view: 'outstanding' } },
  amountCents: { kind: 'money', required: true, min: 1 },
} as const;

const shares = {
  kind: 'rows',
  required: true,
  uniqueBy: 'invoiceId',
  fields: {
    ...share,
    /** Whether an equal payment that was typed on the invoice is this money. */
    ifTyped: { kind: 'choice', options: ['same', 'other'] },
  },
} as const;

const amountFor = { kind: 'money', required: true, min: -MAX_CENTS } as const;

/** Each row names one thing. Its amount has the movement's own sign. */
const items = {
  kind: 'rows',
  fields: {
    transferId: { kind: 'reference', to: 'transfers' },
    purchaseId: { kind: 'reference', to: 'purchases' },
    payrollId: { kind: 'reference', to: 'payrolls' },
    /** A payment that is already recorded. */
    paymentId: { kind: 'integer', max: MAX_ID },
    amountCents: amountFor,
  },
} as const;

/** What is left of a movement after its items is for one of these, or is a customer's credit. */
const rest = {
  category: { kind: 'choice', options: CATEGORIES },
  contactId: { kind: 'reference', to: 'contacts' },
} as const;

const UNMATCHED = ['pending', 'outgoing'] as const;

export const bankMovements = defineResource({
  name: 'bank-movements',
  area: 'bills',
  path: '/modules/bills/statements/movements',
  fields: {
    date: { kind: 'date', ...fromTheBank },
    valueDate: { kind: 'date', ...fromTheBank },
    amountCents: amount,
    balanceCents: amount,
    iban: { kind: 'iban', ...fromTheBank },
    statementId: { kind: 'reference', to: 'bank-statements', ...fromTheBank },
    description: { kind: 'longText', readOnly: true },
    status: {
      kind: 'choice',
      options: ['pending', 'confirmed', 'ignored', 'outgoing'],
      default: 'pending',
      readOnly: true,
    },
    payments: { kind: 'rows', computed: true, fields: share },
    /** All else that it is matched to. */
    matches: { kind: 'rows', computed: true, fields: { concept: { kind: 'text' }, amountCents: amountFor } },
  },
  title: ['date'],
  columns: ['date', 'description', 'amountCents', 'status'],
  filters: ['status', 'statementId', 'date'],
  totals: ['amountCents'],
  sort: '-date',
  actions: {
    confirm: { input: { payments: shares }, when: { status: 'pending' } },
    match: { input: { items, ...rest }, when: { status: UNMATCHED } },
    ignore: { when: { status: UNMATCHED }, doneWhen: { status: 'ignored' } },
    reopen: { when: { status: ['confirmed', 'ignored'] }, doneWhen: { status: UNMATCHED } },
  },
  grants: [{ to: ADMINS, can: ['read', 'confirm', 'match', 'ignore', 'reopen'] }],
});
