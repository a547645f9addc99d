import { MAX_PAY_CENTS } from '@modules/rate-tables';
import { snapshot } from '@platform/domain/fields';
import type { Cents } from '@platform/domain/numbers';
import { defineResource, ME, type Row } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

const disability = { kind: 'choice', options: ['33', '33_mobility', '65'] } as const;
const birthYear = { kind: 'integer', required: true, min: 1900, max: 2100 } as const;
const yearly = { kind: 'money', max: MAX_PAY_CENTS } as const;

/** What form 145 declares. */
export const FORM_FIELDS = {
  situation: { kind: 'choice', options: ['3', '2', '1'], default: '3' },
  disability,
  children: { kind: 'rows', fields: { birthYear, countedWhole: { kind: 'boolean' }, disability } },
  ascendants: {
    kind: 'rows',
    fields: { birthYear, sharedAmong: { kind: 'integer', default: 1, min: 1, max: 9 }, disability },
  },
  spouseMaintenanceCents: yearly,
  childMaintenanceCents: yearly,
  movedForWork: { kind: 'boolean' },
  housingLoan: { kind: 'boolean' },
  ceutaMelilla: { kind: 'boolean' },
} as const;

/** The calculation behind the rate that was last applied, which limits a regularisation. */
export interface AppliedRate {
  year: number;
  rate: number;
  annualCents: Cents;
  /** The base less the personal and family minimum. */
  excessCents: Cents;
}

export const taxForms = defineResource({
  name: 'tax-forms',
  area: 'bills',
  path: '/modules/bills/payrolls/form-145',
  fields: {
    userId: { kind: 'reference', to: 'users' },
    ...FORM_FIELDS,
    /** Form 190 asks for it in situation 2. */
    spouseTaxId: { kind: 'taxId', format: 'personalTaxId' },
    status: {
      kind: 'choice',
      options: ['submitted', 'accepted', 'replaced'],
      default: 'submitted',
      readOnly: true,
    },
    rateInUse: { kind: 'percent', computed: true },
    proposedRate: { kind: 'percent', computed: true },
    expectedCents: { kind: 'money', computed: true },
    /** The office's own forecast, which holds for that year alone. */
    forecastCents: { ...yearly, readOnly: true },
    forecastYear: { kind: 'integer', readOnly: true, internal: true },
    applied: snapshot<AppliedRate>(),
  },
  title: ['userId'],
  columns: ['userId', 'expectedCents', 'rateInUse', 'proposedRate', 'status'],
  filters: ['status'],
  sort: '-createdAt',
  owner: 'userId',
  editableWhile: { status: 'submitted' },
  actions: {
    accept: { when: { status: 'submitted' }, doneWhen: { status: 'accepted' } },
    apply: { when: { status: 'accepted' } },
    forecast: { input: { forecastCents: yearly }, when: { status: ['submitted', 'accepted'] } },
  },
  grants: [
    { to: ADMINS, can: ['read', 'create', 'update', 'delete', 'import', 'accept', 'apply', 'forecast'] },
    { to: ['editor', 'user'], can: ['read', 'create', 'update'], where: { userId: ME } },
    { to: ['user'], can: ['delete'], where: { userId: ME } },
  ],
});

export type TaxForm = Row<typeof taxForms>;
