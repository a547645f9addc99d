import { contacts } from '@modules/contacts';
import type { Customer, Party } from '@modules/invoices';
import type { Parties } from '@modules/invoices/server';
import type { Address } from '@platform/domain/addresses';
import { organisation } from '@platform/domain/organisation';
import { personNameOf } from '@platform/domain/person-name';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings } from '@platform/server/settings/settings';
import { DIR3_CENTRES, hasAllCentres, problemWith } from './facturae-parties';

function withUsableAddress<Frozen extends Party>(
  frozen: Frozen,
  { taxId, address, postalCode, city, province, country }: Address & Pick<Party, 'taxId'>,
): Frozen {
  return problemWith(frozen) && taxId === frozen.taxId
    ? { ...frozen, address, postalCode, city, province, country }
    : frozen;
}

/**
 * The frozen parties, with what Facturae cannot use taken from their present details, provided that the tax ID
 * is still the same. A council often gives its DIR3 codes late, and 0.1.0 locked invoices with any country.
 */
export async function loadCompletedParties(
  ctx: Context,
  { issuer, customer }: Parties,
  producerId: number,
): Promise<Parties> {
  const contact = await getRowUnchecked(ctx, contacts, producerId);
  const completed: Customer = { ...withUsableAddress(customer, contact) };
  if (contact.taxId === customer.taxId) {
    if (!hasAllCentres(customer)) for (const [field] of DIR3_CENTRES) completed[field] = contact[field];
    if (!customer.givenName && contact.name === customer.name)
      Object.assign(completed, personNameOf(contact));
  }
  return { issuer: withUsableAddress(issuer, await loadSettings(ctx, organisation)), customer: completed };
}
