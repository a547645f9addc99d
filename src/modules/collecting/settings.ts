import { LOCALES } from '@platform/domain/locales';
import { defineSettings } from '@platform/domain/resource';

export const reminders = defineSettings({
  name: 'reminders',
  fields: {
    isAutomatic: { kind: 'boolean' },
    language: { kind: 'choice', options: LOCALES, default: 'es' },
    steps: {
      kind: 'rows',
      uniqueBy: 'daysOverdue',
      fields: {
        daysOverdue: { kind: 'integer', required: true, min: 1, max: 730 },
        wording: { kind: 'longText', max: 4_000, placeholders: ['customer', 'invoice', 'amount', 'due'] },
      },
    },
  },
});
