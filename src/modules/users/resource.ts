import { ADDRESS_FIELDS } from '@platform/domain/address-fields';
import { LOCALES } from '@platform/domain/locales';
import { defineResource, ME, type Row } from '@platform/domain/resource';
import { ADMINS, ROLES, rolesManagedBy } from '@platform/domain/roles';
import { CONTRIBUTION_GROUPS } from './domain/employment';

const ACCOUNT_ACTIONS = [
  'create',
  'update',
  'delete',
  'approve',
  'invite',
  'disable',
  'enable',
  'restore-password',
  'anonymise',
  'erase-identity',
] as const;

export const users = defineResource({
  name: 'users',
  area: 'users',
  path: '/users',
  fields: {
    name: { kind: 'text', required: true },
    surname: { kind: 'text' },
    email: { kind: 'email', unique: true },
    /** False for an address that the account typed itself, until it uses a code or link sent there. */
    emailConfirmed: { kind: 'boolean', default: true, readOnly: true, internal: true },
    username: { kind: 'text', max: 60, unique: true },
    role: { kind: 'choice', options: ROLES, default: 'user' },
    profileType: { kind: 'choice', options: ['individual', 'freelancer', 'company'], default: 'individual' },
    companyId: { kind: 'reference', to: 'users', where: { profileType: 'company' } },
    status: { kind: 'choice', options: ['pending', 'active', 'disabled'], default: 'active', readOnly: true },
    invitation: {
      kind: 'choice',
      options: ['not_invited', 'invited', 'joined'],
      default: 'not_invited',
      readOnly: true,
    },
    language: { kind: 'choice', options: LOCALES, default: 'es' },
    theme: { kind: 'choice', options: ['light', 'dark'], default: 'light' },
    notifyBy: { kind: 'choice', options: ['mail', 'digest', 'inbox'], default: 'mail' },
    birthday: { kind: 'date', past: true },
    phone: { kind: 'phone' },
    pictureId: { kind: 'file', accept: 'image' },
    ...ADDRESS_FIELDS,
    dni: { kind: 'taxId', format: 'personalTaxId' },
    cif: { kind: 'taxId' },
    socialSecurityNumber: { kind: 'text', max: 20, format: 'socialSecurityNumber' },
    iban: { kind: 'iban' },
    contributionGroup: { kind: 'choice', options: CONTRIBUTION_GROUPS },
    irpfRate: { kind: 'percent' },
    sex: { kind: 'choice', options: ['man', 'woman'] },
    nationality: { kind: 'text', format: 'country' },
    educationLevel: { kind: 'text', digits: 2 },
    municipalityCode: { kind: 'text', digits: 5 },
    occupationCode: { kind: 'text', digits: 4 },
    categoryCode: { kind: 'text', digits: 7 },
    collectiveCode: { kind: 'text', digits: 3 },
    commissionRate: { kind: 'percent' },
    paysFee: { kind: 'boolean' },
    profession: { kind: 'text' },
    interests: { kind: 'text' },
    summary: { kind: 'longText', max: 1_000 },
    socials: { kind: 'longText', max: 1_000 },
    curriculumId: { kind: 'file', accept: 'any' },
    inDirectory: { kind: 'boolean' },
    anonymisedOn: { kind: 'date', readOnly: true, internal: true },
    /** Until this day an anonymised person's documents keep their name. Null once they no longer do. */
    keptUntil: { kind: 'date', readOnly: true, internal: true },
  },
  title: ['name', 'surname'],
  columns: ['name', 'surname', 'email', 'role', 'profileType', 'status', 'invitation'],
  filters: ['role', 'status', 'invitation', 'profileType'],
  sort: 'name',
  editableWhile: { anonymisedOn: null },
  actions: {
    approve: { when: { status: 'pending' }, doneWhen: { status: 'active' } },
    invite: { when: { status: 'active', invitation: ['not_invited', 'invited'] } },
    'restore-password': { when: { status: ['pending', 'active'] } },
    disable: { when: { status: ['pending', 'active'] }, doneWhen: { status: 'disabled' } },
    enable: { when: { status: 'disabled', anonymisedOn: null } },
    anonymise: { when: { status: 'disabled', anonymisedOn: null } },
    'erase-identity': { when: { status: 'disabled' } },
  },
  grants: [
    { to: ADMINS, can: ['read', 'import'] },
    { to: ['super_admin'], can: ACCOUNT_ACTIONS },
    { to: ['admin'], can: ACCOUNT_ACTIONS, where: { role: rolesManagedBy('admin') } },
    {
      to: ['editor'],
      can: ['read'],
      where: { status: 'active' },
      fields: ['name', 'surname'],
      unlisted: true,
    },
    { to: ['user'], can: ['read'], where: { id: ME }, unlisted: true },
  ],
});

export type User = Row<typeof users>;
