import { ADDRESS_FIELDS } from '@platform/domain/address-fields';
import type { Day } from '@platform/domain/dates';
import type { Values } from '@platform/domain/fields';
import { defineSettings } from '@platform/domain/resource';

export type Environment = 'test' | 'production';

/** Kept out of `resources/settings`, whose groups get plain routes: a change of mode has rules of its own. */
export const verifactu = defineSettings({
  name: 'verifactu',
  fields: {
    mode: { kind: 'choice', options: ['off', 'test', 'production'], default: 'off' },
    startsOn: { kind: 'date' },
    endsOn: { kind: 'date', notBefore: 'startsOn' },
    sealCertificate: { kind: 'boolean' },
    makerName: { kind: 'text', max: 120 },
    makerTaxId: { kind: 'taxId' },
    makerAddress: { kind: 'text' },
    declaredVersion: { kind: 'text', max: 50 },
    declaredOn: { kind: 'date' },
    declaredAt: { kind: 'text' },
  },
});

export type VerifactuSettings = Values<typeof verifactu.fields>;

/** Where the record of an invoice issued on this day goes, if it needs one. */
export function environmentOn(
  { mode, startsOn, endsOn }: VerifactuSettings,
  day: Day,
): Environment | undefined {
  const isOutside = (startsOn && day < startsOn) || (endsOn && day > endsOn);
  return mode === 'off' || isOutside ? undefined : mode;
}

/** Another name, tax ID or country under which to send an invoice's customer again. */
export const AMENDMENT_FIELDS = {
  customerName: { kind: 'text', max: 120 },
  customerTaxId: { kind: 'taxId' },
  // Under this name, so that a foreign tax ID is not checked as a Spanish one.
  country: ADDRESS_FIELDS.country,
  notInCensus: { kind: 'boolean' },
} as const;

export const ANNULMENT_FIELDS = { reason: { kind: 'text', required: true, max: 500 } } as const;
