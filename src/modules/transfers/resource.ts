import { snapshot } from '@platform/domain/fields';
import { defineResource } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

export type PayerAddress = Record<'street' | 'postalCode', string | null> &
  Record<'town' | 'country', string>;

/** A SEPA file of salaries, suppliers' invoices and members' expenses. All that it says is frozen here, so it reads the same whenever it is downloaded. */
export const transfers = defineResource({
  name: 'transfers',
  area: 'bills',
  path: '/modules/bills/transfers',
  fields: {
    reference: { kind: 'text', readOnly: true },
    executionDate: { kind: 'date', required: true },
    debtorIban: { kind: 'iban' },
    format: { kind: 'choice', options: ['pain_03', 'pain_09'], default: 'pain_09' },
    bic: { kind: 'text', max: 11 },
    suffix: { kind: 'text', max: 3, default: '000' },
    debtor: snapshot<{ name: string; taxId: string; createdAt: string; address?: PayerAddress }>(),
    lines: {
      kind: 'rows',
      uniqueBy: 'payrollId',
      fields: {
        payrollId: { kind: 'reference', to: 'payrolls', required: true },
        name: { kind: 'text', default: '', readOnly: true },
        iban: { kind: 'iban', default: '', readOnly: true },
        concept: { kind: 'text', default: '', readOnly: true },
        /** What a voided payslip for the same work had paid. `pays` is then required, and otherwise dropped. */
        earlierPaidCents: { kind: 'money', readOnly: true },
        earlierPaidOn: { kind: 'date', readOnly: true },
        pays: { kind: 'choice', options: ['difference', 'in_full'] },
        /** What the member owed, and this line keeps back. */
        recoveredCents: { kind: 'money', readOnly: true },
        amountCents: { kind: 'money', default: 0, readOnly: true },
      },
    },
    purchases: {
      kind: 'rows',
      uniqueBy: 'purchaseId',
      fields: {
        purchaseId: { kind: 'reference', to: 'purchases', required: true },
        name: { kind: 'text', default: '', readOnly: true },
        iban: { kind: 'iban', default: '', readOnly: true },
        concept: { kind: 'text', default: '', readOnly: true },
        amountCents: { kind: 'money', default: 0, readOnly: true },
      },
    },
    /** It has one transfer for each payee. A file of release 0.1.0 has one for each payslip, and must read as it did. */
    isGrouped: { kind: 'boolean', readOnly: true, internal: true },
    payslipCount: { kind: 'integer', default: 0, readOnly: true },
    totalCents: { kind: 'money', default: 0, readOnly: true },
    status: { kind: 'choice', options: ['pending', 'paid', 'cancelled'], default: 'pending', readOnly: true },
    paidOn: { kind: 'date', readOnly: true },
  },
  title: ['reference'],
  columns: ['reference', 'executionDate', 'payslipCount', 'totalCents', 'status'],
  filters: ['status', 'executionDate'],
  sort: '-executionDate',
  actions: {
    pay: { input: { paidOn: { kind: 'date' } }, when: { status: 'pending' }, doneWhen: { status: 'paid' } },
    'confirm-ibans': { when: { status: 'pending' } },
    withdraw: { when: { status: ['pending', 'paid'] }, doneWhen: { status: 'cancelled' } },
  },
  downloads: { xml: { when: { status: 'pending' } } },
  grants: [{ to: ADMINS, can: ['read', 'create', 'pay', 'confirm-ibans', 'withdraw'] }],
});
