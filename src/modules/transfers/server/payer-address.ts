import { conflict } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import type { organisation } from '@platform/domain/organisation';
import { countryOf, zoneOf } from '@platform/domain/party';
import type { PayerAddress } from '../resource';
import { sepaText } from './sepa-xml';

const EEA_OUTSIDE_EU = ['IS', 'LI', 'NO'];

/** Monaco is in the EU's VAT territory, but not in the EEA. */
function isOutsideEea(iban: string): boolean {
  const country = iban.slice(0, 2);
  return (
    country === 'MC' || (zoneOf({ country, taxId: null }) === 'outside' && !EEA_OUTSIDE_EU.includes(country))
  );
}

/** A transfer carries the payer's address once an account is outside the EEA, such as a Swiss or a British one. */
export function payerAddressFor(
  ibans: string[],
  payer: Values<typeof organisation.fields>,
): PayerAddress | undefined {
  if (!ibans.some(isOutsideEea)) return undefined;
  const { address: street, postalCode, city: town } = payer;
  const country = countryOf(payer);
  if (!town || !sepaText(town) || !country) throw conflict('transfer_address_needed');
  return { street, postalCode, town, country };
}
