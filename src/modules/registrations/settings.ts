import type { Values } from '@platform/domain/fields';
import { defineSettings } from '@platform/domain/resource';

const code = <Digits extends number>(digits: Digits) => ({ kind: 'text', digits }) as const;

/** No code has a default: the office copies each from a filing that it has already made. */
export const socialSecurity = defineSettings({
  name: 'social-security',
  fields: {
    bureauEmail: { kind: 'email' },
    authorisation: code(8),
    generalAccount: code(11),
    artistsAccount: code(11),
    agreementCode: code(14),
    artistic: code(3),
    fixed_term: code(3),
    permanent: code(3),
    permanent_seasonal: code(3),
    member: code(3),
    endSituation: code(2),
    workplaceMunicipality: code(5),
    decreeLetter: { kind: 'choice', options: ['A', 'B'] },
    recoveryPlan: { kind: 'choice', options: ['N', 'S'] },
    shortContractMark: { kind: 'choice', options: ['C', 'D'] },
    longContractMark: { kind: 'choice', options: ['N', 'S'] },
    basicCopy: { kind: 'choice', options: ['1', '2', '3', '4'] },
    syntaxVersion: { kind: 'integer', default: 6, max: 9 },
    isTest: { kind: 'boolean' },
  },
});

export type FilingSettings = Values<typeof socialSecurity.fields>;
