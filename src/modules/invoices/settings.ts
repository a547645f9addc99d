import { defineSettings } from '@platform/domain/resource';

export const billing = defineSettings({
  name: 'billing',
  fields: {
    iban: { kind: 'iban' },
    paymentTermsDays: { kind: 'integer', default: 30, max: 365 },
    series: { kind: 'text', default: 'F', max: 10 },
    correctiveSeries: { kind: 'text', default: 'R', max: 10 },
    otherSeries: {
      kind: 'rows',
      uniqueBy: 'prefix',
      fields: { prefix: { kind: 'text', required: true, max: 10 } },
    },
    /** For a series that goes on from another program's. */
    codeFormats: {
      kind: 'rows',
      uniqueBy: 'prefix',
      fields: {
        prefix: { kind: 'text', required: true, max: 10 },
        codeFormat: { kind: 'text', required: true, max: 30 },
      },
    },
    footer: { kind: 'longText', max: 1_000 },
  },
});
