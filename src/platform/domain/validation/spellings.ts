import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { nationalTaxIdOf } from '../party';
import { fold } from '../text';
import { cleanValue, plainCharacters } from './clean-value';

const IDENTIFIER = /^[A-Z]{0,4}\d{7}[A-Z\d]*$/;

/** What a searched text may be stored as: itself, and what a form would have made of it. All are folded. */
export function spellingsOf(text: string): string[] {
  const taxId = cleanValue('taxId', text);
  const codes = [taxId, nationalTaxIdOf({ taxId }) ?? '', cleanValue('iban', text)];
  const email = text.includes('@') ? [cleanValue('email', text)] : [];
  const all = [text, plainCharacters(text), ...email, ...codes.filter((code) => IDENTIFIER.test(code))];
  return [...new Set(all.map(fold))];
}

/** The digits of a text that may be a phone number or most of one, without the country's prefix. */
export function phoneDigitsOf(text: string): string | undefined {
  const phone = cleanValue('phone', text);
  const digits = phone.replace(/^\+|[ ().-]/g, '');
  if (!/^\d{6,17}$/.test(digits)) return undefined;
  return parsePhoneNumberFromString(phone, 'ES')?.nationalNumber ?? digits;
}
