import { defineSettings } from '@platform/domain/resource';

export const quoting = defineSettings({
  name: 'quoting',
  fields: {
    validDays: { kind: 'integer', default: 30, min: 1, max: 365 },
    conditions: { kind: 'longText' },
  },
});
