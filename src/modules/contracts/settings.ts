import type { ContractType } from '@modules/users';
import type { Field } from '@platform/domain/fields';
import { defineSettings } from '@platform/domain/resource';

const wording = {
  kind: 'longText',
  max: 20_000,
  placeholders: ['organisation', 'professional', 'taxId', 'job', 'start', 'end', 'project', 'pay'],
  usualText: 'contracts.pdf.agreement',
} as const;

/** The clauses of each type of contract. */
export const contractWording = defineSettings({
  name: 'contract-wording',
  fields: {
    artistic: wording,
    fixed_term: wording,
    permanent: wording,
    permanent_seasonal: wording,
    member: wording,
    freelance: { ...wording, usualText: 'contracts.pdf.serviceAgreement' },
  } satisfies Record<ContractType, Field>,
});
