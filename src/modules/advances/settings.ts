import { defineSettings } from '@platform/domain/resource';

export const membership = defineSettings({
  name: 'membership',
  fields: {
    feeCents: { kind: 'money', default: 0, max: 1_000_000 },
    period: { kind: 'choice', options: ['monthly', 'quarterly', 'yearly'], default: 'monthly' },
  },
});
