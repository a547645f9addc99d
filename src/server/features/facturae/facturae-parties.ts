import { provinceOf } from '@domain/addresses';
import { conflict } from '@domain/errors';
import type { Customer, Party } from '@domain/invoicing/party';
import { countryOf, isEuVatNumber, type Country } from '@server/countries';
import { clip, element, type XmlChild, type XmlElement } from '@server/xml/xml';

/** The schema's list of countries is older than these codes. */
const OLDER_CODES: Record<string, string> = { COD: 'ZAR' };
const UNLISTED = 'ALA ATA ATF BES BLM BVT CCK CUW CXR HMD IOT MAF SGS SSD SXM UMI'.split(' ');

/** The roles of the three DIR3 centres. A public body's invoice must name them all (Orden HAP/492/2014, annex II.8). */
export const DIR3_CENTRES = [
  ['dir3Accounting', '01', 'Oficina contable'],
  ['dir3Managing', '02', 'Órgano gestor'],
  ['dir3Processing', '03', 'Unidad tramitadora'],
] as const;

export const isDir3Code = (code: string | null): boolean => /^[A-Z\d]{9}$/i.test(code ?? '');

/** A DNI, an NIE, or the K, L and M numbers. Any other Spanish NIF is an entity's. */
const isPersonsTaxId = (taxId: string): boolean => /^[\dKLMXYZ]/.test(taxId);

const incomplete = ({ name }: Party): Error => conflict('facturae_party_incomplete', { name });

const isHome = ({ alpha2 }: Country): boolean => alpha2 === 'ES';

function addressOf(party: Party, country: Country): XmlElement {
  const { address, postalCode, city } = party;
  if (!address || !city || (isHome(country) && !/^\d{5}$/.test(postalCode ?? ''))) throw incomplete(party);
  const street = element('Address', clip(address, 80));
  const province = element(
    'Province',
    clip(party.province ?? (isHome(country) ? provinceOf(postalCode ?? '') : null) ?? city, 20),
  );
  const code = element('CountryCode', OLDER_CODES[country.alpha3] ?? country.alpha3);
  return isHome(country)
    ? element('AddressInSpain', [
        street,
        element('PostCode', postalCode ?? ''),
        element('Town', clip(city, 50)),
        province,
        code,
      ])
    : element('OverseasAddress', [
        street,
        element('PostCodeAndTown', clip(`${postalCode ?? ''} ${city}`.trim(), 50)),
        province,
        code,
      ]);
}

/** Contacts hold a name in one piece. The last two words are taken as the surnames, with any `de la` before them. */
function personName(name: string): XmlChild[] {
  const words = name.match(/(?:(?:de|del|la|las|los|da|das|do|dos|van|von)\s+)*\S+/gi) ?? [name];
  const [first = '-', second] = words.splice(Math.max(1, words.length - 2));
  return [
    element('Name', clip(words.join(' '), 40)),
    element('FirstSurname', clip(first, 40)),
    second === undefined ? null : element('SecondSurname', clip(second, 40)),
  ];
}

function centresOf(customer: Customer, address: XmlElement): XmlChild {
  if (DIR3_CENTRES.every(([field]) => !customer[field])) return null;
  const centres = DIR3_CENTRES.map(([field, role, description]) => {
    const code = customer[field]?.toUpperCase() ?? '';
    if (!isDir3Code(code)) throw conflict('facturae_dir3_incomplete');
    return element('AdministrativeCentre', [
      element('CentreCode', code),
      element('RoleTypeCode', role),
      address,
      element('CentreDescription', description),
    ]);
  });
  return element('AdministrativeCentres', centres);
}

/** Between two member states, the schema has each tax ID open with its country's letters. Greece's are EL. */
function vatNumber(taxId: string, { alpha2 }: Country): string {
  const prefix = alpha2 === 'GR' ? 'EL' : alpha2;
  return isEuVatNumber(taxId) || taxId.startsWith(prefix) ? taxId : prefix + taxId;
}

function partyElement(name: string, party: Party | Customer, isIntraEu: boolean): XmlElement {
  const { taxId, email } = party;
  const country = countryOf(party);
  if (!country || UNLISTED.includes(country.alpha3))
    throw conflict('facturae_unknown_country', { country: party.country ?? taxId ?? '' });
  if (!taxId || taxId.length < 3) throw incomplete(party);
  const isCustomer = 'entityType' in party;
  const isPerson = isHome(country) ? isPersonsTaxId(taxId) : isCustomer && party.entityType === 'person';
  const address = addressOf(party, country);
  const contact =
    email !== null && email.length <= 60 && element('ContactDetails', [element('ElectronicMail', email)]);
  return element(name, [
    element('TaxIdentification', [
      element('PersonTypeCode', isPerson ? 'F' : 'J'),
      element('ResidenceTypeCode', isHome(country) ? 'R' : country.inEu ? 'U' : 'E'),
      element('TaxIdentificationNumber', isIntraEu ? vatNumber(taxId, country) : taxId),
    ]),
    isCustomer && centresOf(party, address),
    isPerson
      ? element('Individual', [...personName(party.name), address, contact])
      : element('LegalEntity', [element('CorporateName', clip(party.name, 80)), address, contact]),
  ]);
}

export function partiesElement(issuer: Party, customer: Customer): XmlElement {
  const [from, to] = [countryOf(issuer), countryOf(customer)];
  const isIntraEu = Boolean(from?.inEu && to?.inEu) && from?.alpha2 !== to?.alpha2;
  return element('Parties', [
    partyElement('SellerParty', issuer, isIntraEu),
    partyElement('BuyerParty', customer, isIntraEu),
  ]);
}
