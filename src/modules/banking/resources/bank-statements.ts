import { MAX_CENTS } from '@platform/domain/limits';
import { defineResource } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

const fromTheBank = { required: true, readOnly: true } as const;
const amount = { kind: 'money', min: -MAX_CENTS, ...fromTheBank } as const;

/** One account's part of a Norma 43 file. Its totals are the bank's, whichever of its movements were new. */
export const bankStatements = defineResource({
  name: 'bank-statements',
  area: 'bills',
  path: '/modules/bills/statements',
  fields: {
    fileName: { kind: 'text', ...fromTheBank },
    iban: { kind: 'iban', ...fromTheBank },
    holder: { kind: 'text', readOnly: true },
    startDate: { kind: 'date', ...fromTheBank },
    endDate: { kind: 'date', ...fromTheBank },
    openingCents: amount,
    creditCents: amount,
    debitCents: amount,
    closingCents: amount,
    movementCount: { kind: 'integer', ...fromTheBank },
    addedCount: { kind: 'integer', ...fromTheBank },
    miscounted: { kind: 'boolean', readOnly: true },
    joined: { kind: 'boolean', readOnly: true, internal: true },
    balanceAssumed: { kind: 'boolean', readOnly: true, internal: true },
  },
  title: ['fileName'],
  columns: ['fileName', 'iban', 'startDate', 'endDate', 'addedCount', 'closingCents'],
  filters: ['endDate'],
  sort: '-endDate',
  grants: [{ to: ADMINS, can: ['read', 'delete'] }],
});
