import { spanishIban } from '@platform/domain/spanish-iban';

/** Identifiers that pass their checks but, being mostly zeros, belong to nobody. */
export function identifiers(serial: number): Record<'dni' | 'socialSecurityNumber' | 'iban', string> {
  const socialSecurity = `15${90_000_000 + serial}`;
  return {
    dni: String(serial).padStart(8, '0') + 'TRWAGMYFPDXBNJZSQVHLCKE'.charAt(serial % 23),
    socialSecurityNumber: socialSecurity + String(Number(socialSecurity) % 97).padStart(2, '0'),
    iban: spanishIban(String(serial).padStart(18, '0')),
  };
}
