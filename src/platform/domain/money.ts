import { sum, type Cents } from './numbers';

/** The only rounding of money: half away from zero, so that negating the input negates the result. */
export const roundToCents = (dividend: bigint, divisor: bigint): Cents =>
  Number((2n * dividend + (dividend < 0n ? -divisor : divisor)) / (2n * divisor));

/** Rates have two decimals at most, and quantities four, so both become whole numbers before any arithmetic. */
export const basisPoints = (rate: number): number => Math.round(rate * 100);
export const tenThousandths = (quantity: number): number => Math.round(quantity * 10_000);

/** The part `numerator / denominator` of an amount. Both are whole numbers, and the last is positive. */
export const fractionOf = (cents: Cents, numerator: number, denominator: number): Cents =>
  roundToCents(BigInt(cents) * BigInt(numerator), BigInt(denominator));

export const percentOf = (cents: Cents, rate: number): Cents => fractionOf(cents, basisPoints(rate), 10_000);

export const timesQuantity = (cents: Cents, quantity: number): Cents =>
  fractionOf(cents, tenThousandths(quantity), 10_000);

/**
 * Splits an amount, which must not be negative, by weight and loses nothing: spare cents go to the largest
 * remainders, and on a tie to the first.
 */
export function allocate(cents: Cents, weights: readonly number[]): Cents[] {
  const scaled = weights.map(tenThousandths);
  const whole = BigInt(sum(scaled));
  const parts = scaled.map((weight) => {
    const exact = BigInt(cents) * BigInt(weight);
    return { cents: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const spare = cents - sum(parts.map((part) => part.cents));
  for (const part of [...parts].sort((a, b) => b.remainder - a.remainder).slice(0, spare)) part.cents += 1;
  return parts.map((part) => part.cents);
}
