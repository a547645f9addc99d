import { ADDRESS_FIELDS } from '@platform/domain/address-fields';
import { defineResource, EDIT, MANAGE, ME } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

export const contacts = defineResource({
  name: 'contacts',
  area: 'production',
  path: '/modules/production/contacts',
  fields: {
    name: { kind: 'text', required: true },
    entityType: { kind: 'choice', options: ['company', 'person'], default: 'company' },
    kind: { kind: 'choice', options: ['public_body', 'promoter', 'venue', 'press', 'supplier'] },
    taxId: { kind: 'taxId' },
    givenName: { kind: 'text' },
    firstSurname: { kind: 'text' },
    secondSurname: { kind: 'text' },
    ...ADDRESS_FIELDS,
    email: { kind: 'email' },
    phone: { kind: 'phone' },
    mobile: { kind: 'phone' },
    dir3Accounting: { kind: 'text', max: 10 },
    dir3Managing: { kind: 'text', max: 10 },
    dir3Processing: { kind: 'text', max: 10 },
    paymentTermsDays: { kind: 'integer', max: 365 },
    iban: { kind: 'iban' },
    ownerId: { kind: 'reference', to: 'users' },
    notes: { kind: 'longText' },
  },
  title: ['name'],
  columns: ['name', 'kind', 'taxId', 'city', 'email', 'phone'],
  filters: ['kind', 'entityType'],
  sort: 'name',
  large: true,
  owner: 'ownerId',
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: ['editor'], can: EDIT },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read', 'create', 'update', 'delete'], where: { ownerId: ME } },
  ],
});
