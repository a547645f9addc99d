export const total = (rows, pick = (row) => row) => rows.reduce((sum, row) => sum + pick(row), 0);

/** Rounds half away from zero, and never gives -0. */
export const fraction = (cents: number, top: number, bottom: number) =>
  Math.sign(cents) * Math.floor((2 * Math.abs(cents) * top + bottom) / (2 * bottom)) + 0;

export const percent = (cents: number, rate: number) => fraction(cents, Math.round(rate * 100), 10_000);

/** Spare cents go to the largest remainders, and among equals to the first. */
export function divide(cents: number, weights: number[]) {
  const whole = total(weights);
  const parts = weights.map((weight) => Math.floor((cents * weight) / whole));
  const remainderOf = (index: number) => (cents * weights[index]) % whole;
  const lucky = [...weights.keys()].sort((a, b) => remainderOf(b) - remainderOf(a));
  for (const index of lucky.slice(0, cents - total(parts))) parts[index] += 1;
  return parts;
}

export function addTo(sums, key, cents: number) {
  sums[key] = (sums[key] ?? 0) + cents;
}

export const withoutZeros = (sums) => Object.fromEntries(Object.entries(sums).filter(([, value]) => value));
