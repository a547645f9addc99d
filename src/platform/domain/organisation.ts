import { ADDRESS_FIELDS } from './address-fields';
import { DEFAULT_TIME_ZONE } from './dates';
import { defineSettings } from './resource';

export const organisation = defineSettings({
  name: 'organisation',
  fields: {
    name: { kind: 'text' },
    taxId: { kind: 'taxId' },
    ...ADDRESS_FIELDS,
    email: { kind: 'email' },
    phone: { kind: 'phone' },
    contributionAccount: { kind: 'text', max: 20 },
    timeZone: { kind: 'choice', options: ['Europe/Madrid', 'Atlantic/Canary'], default: DEFAULT_TIME_ZONE },
    logoId: { kind: 'file', accept: 'image' },
    registrationOpen: { kind: 'boolean', default: true },
  },
});
