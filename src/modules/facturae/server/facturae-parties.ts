import type { Customer, Party } from '@modules/invoices';
import { provinceOf } from '@platform/domain/addresses';
import { alpha3Of, countryName, type CountryCode } from '@platform/domain/countries';
import { conflict } from '@platform/domain/errors';
import {
  countryOf,
  isMemberState,
  isNaturalPerson,
  nationalTaxIdOf,
  vatNumberOf,
  vatPrefixOf,
} from '@platform/domain/party';
import { personNameOf } from '@platform/domain/person-name';
import type { Warning } from '@platform/domain/resource';
import { clip, element, type XmlChild, type XmlElement } from '@platform/server/xml';

/**
 * The schema's list lacks these places. Each goes under the listed state that it belongs to or was part of, with
 * its own name as the province. Antarctica has none.
 */
const LISTED_UNDER: Record<CountryCode, string | null> = {
  AQ: null,
  AX: 'FIN',
  BL: 'FRA',
  BQ: 'ANT',
  BV: 'NOR',
  CC: 'AUS',
  CW: 'ANT',
  CX: 'AUS',
  GS: 'GBR',
  HM: 'AUS',
  IO: 'GBR',
  MF: 'FRA',
  SS: 'SDN',
  SX: 'ANT',
  TF: 'FRA',
  UM: 'USA',
  XK: 'SRB',
};

/** The roles of the three DIR3 centres. A public body's invoice must name them all (Orden HAP/492/2014, annex II.8). */
export const DIR3_CENTRES = [
  ['dir3Accounting', '01', 'Oficina contable'],
  ['dir3Managing', '02', 'Órgano gestor'],
  ['dir3Processing', '03', 'Unidad tramitadora'],
] as const;

export const hasAllCentres = (customer: Customer): boolean =>
  DIR3_CENTRES.every(([field]) => /^[A-Z\d]{9}$/i.test(customer[field] ?? ''));

export const hasSomeCentresOnly = (customer: Customer): boolean =>
  DIR3_CENTRES.some(([field]) => customer[field]) && !hasAllCentres(customer);

/** Why the schema cannot hold this party, if it cannot. */
export function problemWith(party: Party): Warning | undefined {
  const { name, taxId, address, postalCode, city } = party;
  const country = countryOf(party);
  if (!country || LISTED_UNDER[country] === null) {
    const named = party.country ? countryName(party.country, 'es') : taxId;
    return { code: 'facturae_unknown_country', params: { country: named ?? '' } };
  }
  if (!taxId) return { code: 'facturae_no_tax_id', params: { name } };
  const hasAddress = address && city && (country !== 'ES' || /^\d{5}$/.test(postalCode ?? ''));
  // Of its 30 characters, two may go to a member state's letters.
  const fits = taxId.length >= 3 && taxId.length <= (isMemberState(country) ? 28 : 30);
  return hasAddress && fits ? undefined : { code: 'facturae_party_incomplete', params: { name } };
}

function addressOf(party: Party, country: CountryCode): XmlElement {
  const [postalCode, city] = [party.postalCode ?? '', party.city ?? ''];
  const street = element('Address', clip(party.address ?? '', 80));
  const province = (name?: string | null): XmlElement => element('Province', clip(name ?? city, 20));
  const code = element('CountryCode', LISTED_UNDER[country] ?? alpha3Of(country) ?? '');
  return country === 'ES'
    ? element('AddressInSpain', [
        street,
        element('PostCode', postalCode),
        element('Town', clip(city, 50)),
        province(party.province ?? provinceOf(postalCode)),
        code,
      ])
    : element('OverseasAddress', [
        street,
        element('PostCodeAndTown', clip(`${postalCode} ${city}`.trim(), 50)),
        province(LISTED_UNDER[country] ? countryName(country, 'es') : party.province),
        code,
      ]);
}

function personName(party: Party): XmlChild[] {
  const { givenName, firstSurname, secondSurname } = personNameOf(party);
  return [
    element('Name', clip(givenName ?? party.name, 40)),
    element('FirstSurname', clip(firstSurname ?? '-', 40)),
    secondSurname ? element('SecondSurname', clip(secondSurname, 40)) : null,
  ];
}

function centresOf(customer: Customer, address: XmlElement): XmlChild {
  if (hasSomeCentresOnly(customer)) throw conflict('facturae_dir3_incomplete');
  if (!hasAllCentres(customer)) return null;
  const centres = DIR3_CENTRES.map(([field, role, description]) =>
    element('AdministrativeCentre', [
      element('CentreCode', customer[field]?.toUpperCase() ?? ''),
      element('RoleTypeCode', role),
      address,
      element('CentreDescription', description),
    ]),
  );
  return element('AdministrativeCentres', centres);
}

function partyElement(name: string, party: Party | Customer, isIntraEu: boolean): XmlElement {
  const problem = problemWith(party);
  if (problem) throw conflict(problem.code, problem.params);
  const { email } = party;
  const country = countryOf(party) ?? '';
  const national = nationalTaxIdOf(party) ?? '';
  // Between two member states the schema has every tax ID open with its country's letters, even a private one.
  const taxId = isIntraEu ? (vatNumberOf(party) ?? vatPrefixOf(country) + national) : national;
  const isCustomer = 'entityType' in party;
  const isPerson = isNaturalPerson(party);
  const address = addressOf(party, country);
  const contact =
    email !== null && email.length <= 60 && element('ContactDetails', [element('ElectronicMail', email)]);
  return element(name, [
    element('TaxIdentification', [
      element('PersonTypeCode', isPerson ? 'F' : 'J'),
      element('ResidenceTypeCode', country === 'ES' ? 'R' : isMemberState(country) ? 'U' : 'E'),
      element('TaxIdentificationNumber', taxId),
    ]),
    isCustomer && centresOf(party, address),
    isPerson
      ? element('Individual', [...personName(party), address, contact])
      : element('LegalEntity', [element('CorporateName', clip(party.name, 80)), address, contact]),
  ]);
}

export function partiesElement(issuer: Party, customer: Customer): XmlElement {
  const [from, to] = [countryOf(issuer) ?? '', countryOf(customer) ?? ''];
  const isIntraEu = isMemberState(from) && isMemberState(to) && from !== to;
  return element('Parties', [
    partyElement('SellerParty', issuer, isIntraEu),
    partyElement('BuyerParty', customer, isIntraEu),
  ]);
}
