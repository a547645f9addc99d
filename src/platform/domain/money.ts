import { sum } from './numbers';

/** `cents × numerator / denominator`, rounded half up. All are whole numbers and none is negative. */
export const fractionOf = (cents: number, numerator: number, denominator: number): number =>
  Number((2n * BigInt(cents) * BigInt(numerator) + BigInt(denominator)) / (2n * BigInt(denominator)));

/** Rates have two decimals at most. */
export const percentOf = (cents: number, rate: number): number =>
  fractionOf(cents, Math.round(rate * 100), 10_000);

/** Quantities have four decimals at most. */
export const timesQuantity = (cents: number, quantity: number): number =>
  fractionOf(cents, Math.round(quantity * 10_000), 10_000);

/** Splits by weight and loses nothing: spare cents go to the largest remainders, and on a tie to the first. */
export function allocate(cents: number, weights: readonly number[]): number[] {
  const scaled = weights.map((weight) => Math.round(weight * 10_000));
  const whole = BigInt(sum(scaled));
  const parts = scaled.map((weight) => {
    const exact = BigInt(cents) * BigInt(weight);
    return { cents: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const spare = cents - sum(parts.map((part) => part.cents));
  for (const part of [...parts].sort((a, b) => b.remainder - a.remainder).slice(0, spare)) part.cents += 1;
  return parts.map((part) => part.cents);
}
