/** What a web page, a chat or a spreadsheet adds to a value is taken off here, for forms, imports and search. */
import { composeIBAN } from 'ibantools';
import { findPhoneNumbersInText } from 'libphonenumber-js';
import type { FieldKind } from '../fields';

/** Full-width digits and every kind of space and dash become plain ones, and invisible marks go. */
export const plainCharacters = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();

/** A spreadsheet that took digits for a number may write `930000001.0`. */
const withoutZeroDecimals = (text: string): string => text.replace(/^(\+?\d{9,})[.,]00?$/, '$1');

const compact = (text: string): string => text.toUpperCase().replace(/[\s.,:/-]/g, '');

const TAX_ID_LABEL = /^(?:(?:N\.?I\.?[FE]|C\.?I\.?F|D\.?N\.?I|NIPC|VAT|IVA|TVA)\.?[\s:/-]+)+/i;

const cleanTaxId = (text: string): string =>
  compact(withoutZeroDecimals(text.replace(TAX_ID_LABEL, ''))).replace(/^ES(?=.{9}$)/, '');

function cleanIban(text: string): string {
  const account = compact(text).replace(/^(IBAN|CCC)/, '');
  return /^\d{20}$/.test(account) ? (composeIBAN({ countryCode: 'ES', bban: account }) ?? account) : account;
}

/** A number keeps the grouping that it was written with. Only a label before it, such as `Tel.:`, is dropped. */
function cleanPhone(text: string): string {
  const phone = withoutZeroDecimals(text.replace(/^'/, '')).replace(/^\((\+\d+)\)/, '$1');
  if (!/^\p{L}/u.test(phone)) return phone;
  const [found] = findPhoneNumbersInText(phone, 'ES');
  const isLabelled = found && !/\d/.test(phone.slice(0, found.startsAt));
  return isLabelled ? phone.slice(found.startsAt) : phone;
}

const cleanEmail = (text: string): string =>
  text
    .replace(/^[^<@]*<([^<>]+)>[,;]?$/, '$1')
    .replace(/^mailto:([^?]*).*/i, '$1')
    .replace(/[.,;]$/, '')
    .toLowerCase();

const CLEANERS: Partial<Record<FieldKind, (text: string) => string>> = {
  taxId: cleanTaxId,
  iban: cleanIban,
  phone: cleanPhone,
  email: cleanEmail,
  postalCode: (text) => text.replace(/^C\.?P\.?:? ?(?=\d{5}$)/i, '').replace(/^(\d{5})[.,]00?$/, '$1'),
};

/** Returns the value as it is stored. It checks nothing, and leaves other kinds of field as they are. */
export const cleanValue = (kind: FieldKind, text: string): string =>
  CLEANERS[kind]?.(plainCharacters(text)) ?? text;
