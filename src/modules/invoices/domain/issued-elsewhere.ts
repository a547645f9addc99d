import { pickFields } from '@platform/domain/fields';
import { MAX_CENTS } from '@platform/domain/limits';
import { invoices } from '../resource';
import { EXEMPTIONS } from './vat';

const amount = { kind: 'money', min: -MAX_CENTS } as const;
const exemption = { kind: 'choice', options: EXEMPTIONS } as const;

/** What is copied from an invoice that another program issued. A tax needs its rate or its amount, not both. */
export const ISSUED_ELSEWHERE_FIELDS = {
  code: { kind: 'text', required: true, max: 60 },
  date: { kind: 'date', required: true },
  ...pickFields(invoices.fields, ['producerId', 'concept']),
  taxBaseCents: { ...amount, required: true },
  vatRate: { kind: 'percent' },
  vatCents: amount,
  exemption,
  retentionRate: { kind: 'percent' },
  retentionCents: amount,
  totalCents: amount,
  ...pickFields(invoices.fields, ['projectId', 'bookingId', 'serviceDate', 'dueDate']),
  paidCents: amount,
  paidOn: { kind: 'date' },
  correctsId: { kind: 'reference', to: 'invoices', where: { issuedElsewhere: 'true' } },
  otherBases: {
    kind: 'rows',
    fields: {
      taxBaseCents: { ...amount, required: true },
      vatRate: { kind: 'percent', default: 0 },
      exemption,
    },
  },
  notes: invoices.fields.notes,
} as const;
