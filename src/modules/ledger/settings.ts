import type { Values } from '@platform/domain/fields';
import { defineSettings } from '@platform/domain/resource';

const account = <Number extends string>(number: Number) =>
  ({ kind: 'text', format: 'ledgerAccount', default: number }) as const;

/** What each account is for. The numbers are from the Spanish chart for small companies (RD 1515/2007), for the adviser to confirm. */
export const ACCOUNT_FIELDS = {
  bank: account('572'),
  cash: account('570'),
  customers: account('430'),
  customerCredit: account('438'),
  suppliers: account('410'),
  pay: account('465'),
  memberDebts: account('460'),
  capital: account('1000'),
  fund: account('551'),
  outputVat: account('477'),
  inputVat: account('472'),
  vat: account('4750'),
  vatCredit: account('4700'),
  withholding: account('4751'),
  withheldByCustomers: account('473'),
  socialSecurity: account('476'),
  sales: account('705'),
  fees: account('756'),
  otherIncome: account('759'),
  wages: account('640'),
  memberWages: account('647'),
  severance: account('641'),
  employerContributions: account('642'),
  professionals: account('623'),
  rent: account('621'),
  bankFees: account('626'),
  otherExpenses: account('629'),
  badDebts: account('650'),
  pending: account('555'),
} as const;

export type Purpose = keyof typeof ACCOUNT_FIELDS;

export const ledger = defineSettings({
  name: 'ledger',
  heldByLongWork: ['lockedUntil'],
  fields: {
    /** Nothing is posted on or before this day. */
    lockedUntil: { kind: 'date' },
    banks: {
      kind: 'rows',
      uniqueBy: 'iban',
      fields: {
        iban: { kind: 'iban', required: true },
        account: { kind: 'text', format: 'ledgerAccount', required: true },
      },
    },
    ...ACCOUNT_FIELDS,
    exportDigits: { kind: 'integer', default: 8, min: 6, max: 12 },
    a3Company: { kind: 'integer', default: 1, min: 1, max: 99_999 },
  },
});

export type ChartOfAccounts = Values<typeof ledger.fields>;
