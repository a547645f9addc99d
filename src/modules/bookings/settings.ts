import { defineSettings } from '@platform/domain/resource';

export const agreementWording = defineSettings({
  name: 'agreement',
  fields: {
    wording: {
      kind: 'longText',
      max: 20_000,
      placeholders: ['organisation', 'producer', 'project', 'date', 'time', 'venue', 'fee'],
      usualText: 'agreement.usualWording',
    },
  },
});
