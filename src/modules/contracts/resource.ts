import { CONTRACT_TYPES, CONTRIBUTION_GROUPS } from '@modules/users';
import { defineResource, MANAGE, ME } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';

const fields = {
  startDate: { kind: 'date', required: true },
  endDate: { kind: 'date', notBefore: 'startDate' },
  professionalId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
  contractType: { kind: 'choice', options: CONTRACT_TYPES, required: true },
  projectId: { kind: 'reference', to: 'projects' },
  bookingId: { kind: 'reference', to: 'bookings', where: { projectId: '$projectId' } },
  jobCategory: { kind: 'text' },
  contributionGroup: { kind: 'choice', options: CONTRIBUTION_GROUPS },
  daysWorked: { kind: 'integer', min: 1, max: 3_660 },
  grossCents: { kind: 'money' },
  registeredOn: { kind: 'date' },
  signedCopyId: { kind: 'file', accept: 'document' },
  temporaryReason: { kind: 'longText', max: 2_000 },
  status: { kind: 'choice', options: ['draft', 'signed', 'annulled'], default: 'draft', readOnly: true },
  annulReason: { kind: 'text', readOnly: true },
  /** Each time that the professional accepted it, with the very PDF that they accepted. */
  acceptances: {
    kind: 'rows',
    readOnly: true,
    fields: {
      at: { kind: 'timestamp', required: true },
      userId: { kind: 'reference', to: 'users', required: true },
      fileId: { kind: 'file', accept: 'document', required: true },
      sha256: { kind: 'text', required: true },
    },
  },
  professionalTaxId: { kind: 'taxId', readOnly: true },
  socialSecurityNumber: { kind: 'text', readOnly: true },
  settled: { kind: 'boolean', readOnly: true },
} as const;

const EDITOR_FIELDS = Object.keys(fields).filter((name) => name !== 'contributionGroup');

export const contracts = defineResource({
  name: 'contracts',
  area: 'bills',
  path: '/modules/bills/contracts',
  fields,
  title: ['professionalId', 'startDate'],
  columns: ['startDate', 'endDate', 'professionalId', 'contractType', 'projectId', 'grossCents', 'status'],
  filters: ['status', 'contractType', 'professionalId', 'projectId', 'bookingId', 'startDate'],
  totals: ['grossCents'],
  uncounted: ['draft', 'annulled'],
  sort: '-startDate',
  large: true,
  views: ['unregistered', 'toSign'],
  editableWhile: { status: ['draft', 'signed'] },
  actions: {
    // `textHash` is that of `GET …/text`, which also covers the wording and the booking's fee.
    accept: {
      input: { textHash: { kind: 'text' } },
      when: { status: 'draft' },
      doneWhen: { status: 'signed' },
    },
    sign: {
      input: { temporaryReason: fields.temporaryReason, signedCopyId: fields.signedCopyId },
      when: { status: 'draft' },
      doneWhen: { status: 'signed' },
    },
    register: {
      input: { registeredOn: { kind: 'date', required: true } },
      when: { registeredOn: null, status: ['draft', 'signed'] },
    },
    remind: { when: { status: 'draft' } },
    link: { input: { projectId: { ...fields.projectId, required: true }, bookingId: fields.bookingId } },
    unlink: {},
    annul: {
      input: { annulReason: { kind: 'text' } },
      when: { status: ['draft', 'signed'], settled: false },
      doneWhen: { status: 'annulled' },
    },
  },
  downloads: { download: {} },
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: OFFICE, can: ['read', 'import', 'sign', 'register', 'link', 'unlink', 'remind', 'annul'] },
    { to: [...OFFICE, 'user'], can: ['accept'], where: { professionalId: ME } },
    { to: ['editor'], can: ['create', 'update'], where: { status: 'draft' }, fields: EDITOR_FIELDS },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { professionalId: ME } },
  ],
});
