import { isSEPACountry, isValidIBAN } from 'ibantools';
import type { PayslipObstacle } from '../domain/payable';

export function ibanProblem(iban: string | null): PayslipObstacle | null {
  if (!iban) return 'transfer_iban_missing';
  if (!isValidIBAN(iban)) return 'transfer_iban_invalid';
  return isSEPACountry(iban.slice(0, 2)) ? null : 'transfer_iban_not_sepa';
}
