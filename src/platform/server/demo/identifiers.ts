import { sum } from '@platform/domain/numbers';

const withCheck = (digits: string, check: bigint): string => digits + String(check).padStart(2, '0');

/** Identifiers that pass their checks but, being mostly zeros, belong to nobody. */
export function identifiers(serial: number): Record<'dni' | 'socialSecurityNumber' | 'iban', string> {
  const socialSecurity = `15${90_000_000 + serial}`;
  const number = String(serial).padStart(10, '0');
  const check = 11 - (sum([...number].map((digit, index) => Number(digit) * 2 ** index)) % 11);
  const account = `000000000${check > 9 ? 11 - check : check}${number}`;
  return {
    dni: String(serial).padStart(8, '0') + 'TRWAGMYFPDXBNJZSQVHLCKE'.charAt(serial % 23),
    socialSecurityNumber: withCheck(socialSecurity, BigInt(socialSecurity) % 97n),
    iban: withCheck('ES', 98n - (BigInt(`${account}142800`) % 97n)) + account,
  };
}
