import { composeIBAN } from 'ibantools';

const WEIGHTS = [1, 2, 4, 8, 5, 10, 9, 7, 3, 6];

function checkDigit(digits: string): number {
  const padded = digits.padStart(WEIGHTS.length, '0');
  const rest = WEIGHTS.reduce((total, weight, index) => total + weight * Number(padded[index]), 0) % 11;
  return rest < 2 ? rest : 11 - rest;
}

/** Norma 43 names an account by bank, branch and number, without the check digits that people know it by. */
export function spanishIban(account: string): string {
  const [office, number] = [account.slice(0, 8), account.slice(8)];
  const bban = `${office}${checkDigit(office)}${checkDigit(number)}${number}`;
  return composeIBAN({ countryCode: 'ES', bban }) ?? bban;
}
