import { MAX_CENTS } from '@platform/domain/limits';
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
  },
  title: ['date'],
  columns: ['date', 'description', 'amountCents', 'status'],
  filters: ['status', 'statementId', 'date'],
  totals: ['amountCents'],
  sort: '-date',
  actions: {
    confirm: { input: { payments: shares }, when: { status: 'pending' } },
    ignore: { when: { status: 'pending' }, doneWhen: { status: 'ignored' } },
    reopen: { when: { status: ['confirmed', 'ignored'] }, doneWhen: { status: 'pending' } },
  },
  grants: [{ to: ADMINS, can: ['read', 'confirm', 'ignore', 'reopen'] }],
});
