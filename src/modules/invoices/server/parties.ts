import { contacts } from '@modules/contacts';
import { organisation } from '@platform/domain/organisation';
import { countryOf, zoneOf } from '@platform/domain/party';
import { hasPersonName, personNameOf } from '@platform/domain/person-name';
import { recordPath, type Warning } from '@platform/domain/resource';
import { isAdmin } from '@platform/domain/roles';
import { fieldLabel } from '@platform/domain/texts';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import type { Customer, Issuer, Party } from '../domain/party';
import { billing } from '../settings';
import type { Invoice } from './invoice';

export interface Parties {
  issuer: Issuer;
  customer: Customer;
}

function partyOf(source: Omit<Party, 'name'> & { name: string | null }): Party {
  const { name, taxId, address, postalCode, city, province, country, email } = source;
  return { name: name ?? '', taxId, address, postalCode, city, province, country, email };
}

/**
 * RD 1619/2012, art. 6.1: name, tax ID and address of both. Not every country has postal codes, and a customer
 * outside the EU needs no tax ID.
 */
function missingFrom(party: Party | Customer): (keyof Party)[] {
  const zone = zoneOf(party);
  const isOptional = (name: keyof Party): boolean =>
    name === 'postalCode'
      ? zone !== 'spain'
      : name === 'taxId' && zone === 'outside' && 'entityType' in party;
  const needed = ['name', 'taxId', 'address', 'postalCode', 'city'] as const;
  return needed.filter((name) => !party[name] && !isOptional(name));
}

async function currentCustomer(ctx: BaseContext, producerId: number): Promise<Customer> {
  const contact = await getRowUnchecked(ctx, contacts, producerId);
  const { entityType, dir3Accounting, dir3Managing, dir3Processing } = contact;
  const personName = hasPersonName(contact) && personNameOf(contact);
  return { ...partyOf(contact), ...personName, entityType, dir3Accounting, dir3Managing, dir3Processing };
}

/** Both parties as they stand today. A corrective names the customer whom its original named. */
export async function currentParties(
  ctx: BaseContext,
  { producerId }: Pick<Invoice, 'producerId'>,
  original?: Invoice,
): Promise<Parties> {
  const own = await loadSettings(ctx, organisation);
  const { iban, footer } = await loadSettings(ctx, billing);
  const named = original?.customer;
  return {
    issuer: { ...partyOf(own), phone: own.phone, iban, footer },
    customer:
      named && countryOf(named) && missingFrom(named).length === 0
        ? named
        : await currentCustomer(ctx, producerId),
  };
}

/** What each party lacks for an invoice to be issued, with the page where it is filled in. */
export function missingFiscalData(
  ctx: Context,
  { issuer, customer }: Parties,
  producerId: number,
): Warning[] {
  const t = translator(ctx.locale);
  const lack = (party: Party, code: string, path?: string): Warning[] => {
    const missing = missingFrom(party).map((name) => fieldLabel(t, contacts.name, name));
    return [
      ...(missing.length > 0 ? [{ code, params: { missing: missing.join(', ') }, path }] : []),
      ...(countryOf(party) ? [] : [{ code: 'country_unknown', params: { name: party.name }, path }]),
    ];
  };
  return [
    ...lack(issuer, 'organisation_data_missing', isAdmin(ctx.actor.role) ? '/admin' : undefined),
    ...lack(customer, 'producer_data_missing', `${recordPath(contacts, producerId)}/edit`),
  ];
}

/** The days that this producer has to pay: their own terms, or else the organisation's. */
export async function paymentTermsOf(ctx: BaseContext, producerId: number): Promise<number> {
  const { paymentTermsDays } = await getRowUnchecked(ctx, contacts, producerId);
  return paymentTermsDays ?? (await loadSettings(ctx, billing)).paymentTermsDays;
}
