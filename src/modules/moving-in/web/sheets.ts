import { contacts } from '@modules/contacts';
import { invoices } from '@modules/invoices';
import { openingBalances } from '@modules/ledger';
import { payrolls } from '@modules/payrolls';
import { purchases } from '@modules/purchases';
import { users } from '@modules/users';
import { taxForms } from '@modules/withholding';
import type { Resource } from '@platform/domain/resource';
import type { ImportPreset } from '@platform/domain/spreadsheets/import-report';

export type Sheet = Pick<ImportPreset, 'options' | 'columns'> & { resource: Resource };

const ADDRESS = ['address', 'postalCode', 'city'];
const FIGURES = [
  'concept',
  'taxBaseCents',
  'vatRate',
  'retentionRate',
  'totalCents',
  'dueDate',
  'outstandingCents',
  'paidOn',
];

/** The spreadsheet of each step that has one. An import takes more columns than its template offers. */
export const SHEETS: Record<string, Sheet | undefined> = {
  members: {
    resource: users,
    options: { invite: 'later' },
    columns: [
      ...[
        'name',
        'surname',
        'email',
        'phone',
        'dni',
        'socialSecurityNumber',
        'iban',
        'contributionGroup',
        'irpfRate',
      ],
      ...['birthday', ...ADDRESS, 'paysFee'],
    ],
  },
  taxForms: {
    resource: taxForms,
    columns: ['userId', 'situation', 'spouseTaxId', 'children', 'disability', 'housingLoan'],
  },
  contacts: { resource: contacts, columns: ['name', 'taxId', 'kind', ...ADDRESS, 'email', 'phone', 'iban'] },
  invoices: {
    resource: invoices,
    columns: ['code', 'date', 'producerId', ...FIGURES, 'exemption', 'correctsId'],
  },
  purchases: {
    resource: purchases,
    options: { arrival: 'unpaid' },
    columns: ['supplierCode', 'date', 'supplierId', ...FIGURES, 'retentionKind'],
  },
  pay: {
    resource: payrolls,
    options: { arrival: 'paid' },
    columns: [
      ...['date', 'professionalId', 'contractType', 'grossCents', 'exemptCents', 'workerContributionsCents'],
      ...['irpfCents', 'netCents', 'companyCostCents', 'paidOn'],
    ],
  },
  memberBalances: {
    resource: openingBalances,
    options: { balances: 'members' },
    columns: ['userId', 'capitalCents', 'balanceCents', 'owesCents'],
  },
  trialBalance: {
    resource: openingBalances,
    columns: ['account', 'debitBalanceCents', 'creditBalanceCents'],
  },
};
