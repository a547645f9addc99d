import type { Warning } from './resource';

const digitsOf = (text: string): string => text.replace(/[\s./-]/g, '');

/** Two digits of province, a number of seven or eight, and two check digits. */
export const isSocialSecurityNumber = (text: string): boolean => /^\d{11,12}$/.test(digitsOf(text));

/**
 * The check digits are the rest modulo 97. Sources disagree on whether the number's leading zero counts, so
 * either reading passes, and a mismatch only warns.
 */
export function socialSecurityWarnings(text: string | null): Warning[] {
  if (!text) return [];
  const digits = digitsOf(text);
  const body = digits.slice(0, -2);
  const readings = [body, body.replace(/^(\d\d)0(?=\d{7}$)/, '$1')];
  const agrees = readings.some((reading) => Number(reading) % 97 === Number(digits.slice(-2)));
  return isSocialSecurityNumber(text) && agrees ? [] : [{ code: 'social_security_check_digits' }];
}
