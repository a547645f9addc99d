/** VAT Act 37/1992, art. 69.One: a service to a business is taxed where that business is established. */
import {
  isNaturalPerson,
  specialTerritoryOf,
  vatNumberOf,
  zoneOf,
  type Taxpayer,
} from '@platform/domain/party';
import type { Exemption, VatGroup } from './vat';

export const isEuBusiness = (customer: Taxpayer): boolean =>
  zoneOf(customer) === 'eu' && vatNumberOf(customer) !== undefined;

/** Why a service to this customer usually bears no Spanish VAT. A private person's usually does. */
export function usualExemptionFor(customer: Taxpayer): Exemption | null {
  if (isEuBusiness(customer)) return 'eu_services';
  if (isNaturalPerson(customer)) return null;
  if (zoneOf(customer) === 'outside') return 'non_eu_services';
  return specialTerritoryOf(customer) ? 'outside_vat_territory' : null;
}

/** The law has exceptions to each of these, so a treatment that does not fit is never refused. */
export function fitsCustomer({ exemption }: Pick<VatGroup, 'exemption'>, customer: Taxpayer): boolean {
  const usual = usualExemptionFor(customer);
  switch (exemption) {
    case 'eu_services':
      return usual === exemption;
    case 'non_eu_services':
      return zoneOf(customer) === 'outside';
    case 'outside_vat_territory':
      // A private person's event is taxed where it takes place.
      return usual ? usual === exemption : isNaturalPerson(customer);
    case 'not_subject':
      return true;
    default:
      return usual === null;
  }
}
