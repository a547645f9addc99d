/** Who a party is, for screens, PDFs and official files alike. It reads contacts, users and frozen copies of them. */
import type { Address } from './addresses';
import { countryNamed, type CountryCode } from './countries';
import { fold } from './text';

export interface Taxpayer extends Address {
  taxId?: string | null;
  entityType?: 'company' | 'person';
}

const MEMBER_STATES =
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' ');

/** Where a VAT number does not open with its country's code. `XI` is Northern Ireland. */
const VAT_PREFIXES: Record<CountryCode, string> = { GR: 'EL', MC: 'FR', GB: 'XI' };

/** The form of each member state's VAT numbers, from note 1 of AEAT's validations. */
const EU_VAT_NUMBERS = [
  /^(DK|FI|HU|LU|MT|SI)\d{8}$/,
  /^(DE|EE|EL|PT)\d{9}$/,
  /^(BE|PL|SK)\d{10}$/,
  /^(HR|IT|LV)\d{11}$/,
  /^(BG\d{9,10}|CZ\d{8,10}|LT(\d{9}|\d{12})|RO[1-9]\d{1,9}|SE\d{12})$/,
  /^(ATU\w{8}|CY\d\w{8}|FR\w{11}|IE\d\w{7,8}|NL\w{12}|XI(\w{5}|\w{9}|\w{12}))$/,
];

const isEuVatNumber = (taxId: string): boolean => EU_VAT_NUMBERS.some((form) => form.test(taxId));

/** 0.1.0 kept a pasted dash or invisible mark in a foreign tax ID. */
const plainTaxId = ({ taxId }: Taxpayer): string => taxId?.replace(/[\p{Pd}\p{Cf}]/gu, '') ?? '';

export const hasSpanishForm = (taxId: string): boolean => /^([A-Z]\d{7}[A-Z\d]|\d{8}[A-Z])$/.test(taxId);

/** A DNI, an NIE, or the K, L and M numbers. Any other Spanish NIF is an entity's. */
export const isPersonsTaxId = (taxId: string): boolean => /^[\dKLMXYZ]\d{7}[A-Z]$/.test(taxId);

export const isMemberState = (country: CountryCode): boolean => MEMBER_STATES.includes(country);

export const vatPrefixOf = (country: CountryCode): string => VAT_PREFIXES[country] ?? country;

/**
 * Undefined if the text names no country. A party that names none is Spanish, unless its tax ID opens with two
 * letters. They are its country only in a VAT number: the Mexican `PLA010101AB1` is not Polish.
 */
export function countryOf(party: Taxpayer): CountryCode | undefined {
  const { country } = party;
  const id = plainTaxId(party);
  const prefix = /^[A-Z]{2}(?=.*\d)/.exec(id)?.[0];
  if (country || !prefix) return countryNamed(country);
  if (prefix === 'XI' && isEuVatNumber(id)) return 'GB';
  return isEuVatNumber(id) || /^([A-Z]{2}|CHE)\d/.test(id) ? countryNamed(prefix) : undefined;
}

/**
 * `eu` is the rest of the EU's VAT territory. Monaco counts as France, and Åland and overseas France, which
 * have codes of their own, are outside (Directive 2006/112/EC, arts. 6 and 7).
 */
export function zoneOf(party: Taxpayer): 'spain' | 'eu' | 'outside' | undefined {
  const country = countryOf(party);
  if (!country) return undefined;
  if (country === 'ES') return 'spain';
  return isMemberState(country) || country === 'MC' ? 'eu' : 'outside';
}

const TERRITORIES = [
  ['canaries', /^3[58]\d{3}$/, /canar(ia|y)|las palmas|tenerife/],
  ['ceuta', /^51\d{3}$/, /ceuta/],
  ['melilla', /^52\d{3}$/, /melilla/],
] as const;

/** The parts of Spain where VAT does not apply (Ley 37/1992, art. 3). The postal code decides, if there is one. */
export function specialTerritoryOf(party: Taxpayer): (typeof TERRITORIES)[number][0] | undefined {
  if (zoneOf(party) !== 'spain') return undefined;
  const { postalCode, province, country } = party;
  const place = fold(`${province ?? ''} ${country ?? ''}`);
  return TERRITORIES.find(([, codes, names]) =>
    postalCode ? codes.test(postalCode) : names.test(place),
  )?.[0];
}

/** The tax ID without its country's letters: `501964843` for `PT501964843`. */
export function nationalTaxIdOf(party: Taxpayer): string | null {
  const taxId = plainTaxId(party);
  const country = countryOf(party);
  if (!taxId || !country || zoneOf(party) === 'outside') return taxId || null;
  // An Italian person's number opens with letters that are no prefix.
  const prefix = vatPrefixOf(country);
  const rest = taxId.replace(new RegExp(`^(${country}|${prefix})`), '');
  return isEuVatNumber(prefix + rest) || /^\d+$/.test(rest) || hasSpanishForm(rest) ? rest : taxId;
}

/**
 * The party's EU VAT number, with its prefix, if its tax ID is one. A private person abroad has a national
 * number of the same form, so theirs counts only when it was given with the prefix.
 */
export function vatNumberOf(party: Taxpayer): string | undefined {
  const taxId = plainTaxId(party);
  const country = countryOf(party);
  if (!taxId || !country) return undefined;
  const [prefix, national] = [vatPrefixOf(country), nationalTaxIdOf(party) ?? ''];
  // Outside the EU, an ID can look like a member state's by chance.
  if (zoneOf(party) === 'outside')
    return taxId.startsWith(prefix) && isEuVatNumber(taxId) ? taxId : undefined;
  if (country === 'ES' && hasSpanishForm(national)) return prefix + national;
  if (isEuVatNumber(taxId)) return taxId;
  const isPrivate = party.entityType === 'person' && national === taxId;
  return !isPrivate && isEuVatNumber(prefix + national) ? prefix + national : undefined;
}

/** Both tax IDs as an invoice states them: as VAT numbers between businesses of two member states. */
export function invoiceTaxIds(
  issuer: Taxpayer,
  customer: Taxpayer,
): Record<'issuer' | 'customer', string | null> {
  const number = vatNumberOf(customer);
  const own = vatNumberOf(issuer);
  return number && number.slice(0, 2) !== own?.slice(0, 2) && zoneOf(customer) === 'eu'
    ? { issuer: own ?? issuer.taxId ?? null, customer: number }
    : { issuer: issuer.taxId ?? null, customer: customer.taxId ?? null };
}

/** A Spanish tax ID tells by itself; abroad, the contact does. */
export const isNaturalPerson = (party: Taxpayer): boolean =>
  zoneOf(party) === 'spain' && hasSpanishForm(party.taxId ?? '')
    ? isPersonsTaxId(party.taxId ?? '')
    : party.entityType === 'person';
