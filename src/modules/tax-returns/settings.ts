import type { Values } from '@platform/domain/fields';
import { defineSettings } from '@platform/domain/resource';

const dayOfMonth = <Usual extends number>(usual: Usual, max = 31) =>
  ({ kind: 'integer', default: usual, min: 1, max }) as const;

/** The deadlines are known only at second hand, for the adviser to confirm. */
export const taxes = defineSettings({
  name: 'taxes',
  fields: {
    regime: {
      kind: 'choice',
      options: ['general', 'pro_rata', 'cash_basis', 'basque', 'navarre', 'canary'],
      default: 'general',
    },
    quarterDueDay: dayOfMonth(20, 30),
    lastWithholdingDueDay: dayOfMonth(20),
    lastVatDueDay: dayOfMonth(30),
    yearlyWithholdingDueDay: dayOfMonth(31),
    thirdPartyDueDay: dayOfMonth(28, 28),
    /** Form 190 has two subkeys for professionals at 7%, and an invoice does not say which applies. */
    reducedRateSubkey: { kind: 'choice', options: ['03', '04'], default: '03' },
    activityCode: { kind: 'choice', options: ['A03', 'A04', 'A05', 'B06'] },
    activityHeading: { kind: 'text', max: 4 },
  },
});

export type TaxSettings = Values<typeof taxes.fields>;
