/** For a document that another program worked out, and of which only the figures are known. */
import { percentOf } from '@platform/domain/money';
import type { Cents } from '@platform/domain/numbers';
import { VAT_RATES } from './vat';

/** A program that rounds the tax of each line can be this far from one that rounds it once. */
export const ROUNDING_CENTS = 5;
/** Those in force, the earlier ones since 1986, and the temporary 5, 7.5 and 2 of 2022 to 2024. */
export const VAT_RATES_EVER = [...VAT_RATES, 18, 16, 15, 13, 12, 8, 7, 6, 3, 33, 28, 5, 7.5, 2];
export const RETENTION_RATES = [0, 15, 7, 19, 24, 2, 1];

export function rateGiving(baseCents: Cents, taxCents: Cents, rates: readonly number[]): number | undefined {
  const distance = (rate: number): number => Math.abs(percentOf(baseCents, rate) - taxCents);
  return rates
    .filter((rate) => distance(rate) <= ROUNDING_CENTS)
    .sort((a, b) => distance(a) - distance(b))[0];
}
