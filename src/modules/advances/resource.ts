import { PAYMENT_FIELDS } from '@modules/payments';
import { defineResource, ME, type Row } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

/** Whatever moves a member's account apart from pay and expenses. */
export const advances = defineResource({
  name: 'advances',
  area: 'bills',
  path: '/modules/bills/members/advances',
  fields: {
    userId: { kind: 'reference', to: 'users', required: true },
    date: { kind: 'date', required: true, past: true, startsToday: true },
    amountCents: { kind: 'money', required: true, min: 1 },
    kind: {
      kind: 'choice',
      options: ['advance', 'repayment', 'fee', 'capital', 'capital_refund'],
      default: 'advance',
    },
    method: PAYMENT_FIELDS.method,
    note: { kind: 'text' },
    /** The voided payslip that had paid this money. */
    payrollId: { kind: 'reference', to: 'payrolls', readOnly: true },
    status: { kind: 'choice', options: ['active', 'voided'], default: 'active', readOnly: true },
  },
  title: ['userId', 'date'],
  columns: ['date', 'userId', 'kind', 'amountCents', 'note', 'status'],
  filters: ['kind', 'userId', 'status', 'date'],
  sort: '-date',
  actions: { void: { when: { status: 'active' }, doneWhen: { status: 'voided' } } },
  grants: [
    { to: ADMINS, can: ['read', 'create', 'import', 'void'] },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { userId: ME } },
  ],
});

export type Advance = Row<typeof advances>;
