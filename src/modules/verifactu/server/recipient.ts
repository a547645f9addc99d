/** How a record identifies the customer: AEAT's validations, 3.1.3, point 13. */
import type { CountryCode } from '@platform/domain/countries';
import { countryOf, hasSpanishForm, nationalTaxIdOf, vatNumberOf } from '@platform/domain/party';
import type { Recipient } from '../domain/records';

export const ID_TYPES = { vatNumber: '02', foreignDocument: '04', notInCensus: '07' } as const;
const MAX_ID_LENGTH = 20;

/**
 * The ISO codes that the schema's `CountryType2` lacks. A territory goes under the state that issues its
 * tax IDs, and the rest under `QU`, the tax agency's code for unlisted countries and territories.
 */
const UNLISTED_COUNTRIES: Record<CountryCode, string> = {
  AX: 'FI',
  BL: 'FR',
  EH: 'QU',
  GF: 'FR',
  GP: 'FR',
  MF: 'FR',
  MQ: 'FR',
  SJ: 'NO',
  XK: 'QU',
};

export interface Identity {
  type: 'NIF' | (typeof ID_TYPES)[keyof typeof ID_TYPES];
  id: string;
  country?: string;
}

/** Undefined if the tax agency has no way to take this customer. */
export function identityOf(recipient: Recipient): Identity | undefined {
  const { taxId, notInCensus } = recipient;
  const country = countryOf(recipient);
  if (!taxId || !country || taxId.length > MAX_ID_LENGTH) return undefined;
  const vatNumber = vatNumberOf(recipient);
  if (vatNumber && !vatNumber.startsWith('ES')) return { type: ID_TYPES.vatNumber, id: vatNumber };
  if (country !== 'ES')
    return { type: ID_TYPES.foreignDocument, id: taxId, country: UNLISTED_COUNTRIES[country] ?? country };
  const id = nationalTaxIdOf(recipient) ?? '';
  if (!hasSpanishForm(id)) return undefined;
  return notInCensus ? { type: ID_TYPES.notInCensus, id, country } : { type: 'NIF', id };
}
