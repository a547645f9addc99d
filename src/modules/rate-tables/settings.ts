import { defineSettings } from '@platform/domain/resource';

export const pay = defineSettings({
  name: 'pay',
  fields: {
    commissionRate: { kind: 'percent', default: 0 },
    minimumCommissionCents: { kind: 'money', default: 0, max: 10_000_000 },
    // CNAE 90, performing arts: 0.80 + 0.70 (RDL 3/2026).
    accidentRate: { kind: 'percent', default: 1.5, max: 20 },
    /** Artists' work from this day on earns the compensation due at the end of a temporary contract. */
    severanceFrom: { kind: 'date' },
    fogasaExemption: { kind: 'choice', options: ['nobody', 'members', 'everyone'], default: 'nobody' },
  },
});
