/** The arithmetic of an invoice. The line editor and the server both call it, so they cannot disagree. */
import { sum } from '@platform/domain/numbers';
import type { Exemption, VatGroup } from './vat';

export interface PricedLine {
  quantity: number;
  unitPriceCents: number;
  discountRate?: number | null;
  vatRate: number;
  exemption?: Exemption | null;
}

export interface Totals {
  /** From the highest rate down, then the exemptions. */
  vatBreakdown: VatGroup[];
  taxBaseCents: number;
  vatCents: number;
  retentionCents: number;
  /** What the customer pays: base plus VAT, less the retention. */
  totalCents: number;
}

/** Quantities have four decimals and rates two, so both become whole numbers before any arithmetic. */
const QUANTITY_SCALE = 10_000;
const WHOLE = 10_000n;
const basisPoints = (rate: number): bigint => BigInt(Math.round(rate * 100));

/** Half away from zero, so that negating the input negates the result. A bigint has no negative zero. */
function divide(dividend: bigint, divisor: bigint): number {
  return Number((2n * dividend + (dividend < 0n ? -divisor : divisor)) / (2n * divisor));
}

export const taxOn = (baseCents: number, rate: number): number =>
  divide(BigInt(baseCents) * basisPoints(rate), WHOLE);

/** The part `numerator / denominator` of an amount. All three are whole numbers, and the last is positive. */
export const shareOf = (cents: number, numerator: number, denominator: number): number =>
  divide(BigInt(cents) * BigInt(numerator), BigInt(denominator));

/** Quantity times price, less the discount, rounded once. */
export function lineAmount({
  quantity,
  unitPriceCents,
  discountRate,
}: Pick<PricedLine, 'quantity' | 'unitPriceCents' | 'discountRate'>): number {
  const gross = BigInt(Math.round(quantity * QUANTITY_SCALE)) * BigInt(unitPriceCents);
  return divide(gross * (WHOLE - basisPoints(discountRate ?? 0)), BigInt(QUANTITY_SCALE) * WHOLE);
}

function groupByVat(lines: readonly PricedLine[]): VatGroup[] {
  const groups = new Map<string | number, Omit<VatGroup, 'vatCents'>>();
  for (const line of lines) {
    const { exemption = null } = line;
    const vatRate = exemption ? 0 : line.vatRate;
    const baseCents = (groups.get(exemption ?? vatRate)?.baseCents ?? 0) + lineAmount(line);
    groups.set(exemption ?? vatRate, { vatRate, exemption, baseCents });
  }
  return [...groups.values()]
    .map((group) => ({ ...group, vatCents: taxOn(group.baseCents, group.vatRate) }))
    .sort((a, b) => b.vatRate - a.vatRate || ((a.exemption ?? '') < (b.exemption ?? '') ? -1 : 1));
}

export const totalsOf = (vatBreakdown: VatGroup[], retentionCents: number): Totals => {
  const taxBaseCents = sum(vatBreakdown.map((group) => group.baseCents));
  const vatCents = sum(vatBreakdown.map((group) => group.vatCents));
  const totalCents = taxBaseCents + vatCents - retentionCents;
  return { vatBreakdown, taxBaseCents, vatCents, retentionCents, totalCents };
};

/** Rounds each line, adds the lines of each rate, and works each tax out once. */
export function invoiceTotals(lines: readonly PricedLine[], retentionRate = 0): Totals {
  const vatBreakdown = groupByVat(lines);
  const taxBaseCents = sum(vatBreakdown.map((group) => group.baseCents));
  return totalsOf(vatBreakdown, taxOn(taxBaseCents, retentionRate));
}

/** The lines that cancel these. */
export const reverseLines = <Line extends PricedLine>(lines: readonly Line[]): Line[] =>
  lines.map((line) => ({ ...line, quantity: 0 - line.quantity }));

export interface FeeSplit {
  baseCents: number;
  vatCents: number;
  feeCents: number;
}

/**
 * The base that gives a fee agreed with VAT included. One more cent of base can add two to the fee,
 * so some fees have none: the answer is then the nearest below and the nearest above.
 */
export function splitFee(feeCents: number, vatRate: number): FeeSplit[] {
  const nearest = divide(BigInt(feeCents) * WHOLE, WHOLE + basisPoints(vatRate));
  const candidates = [nearest - 1, nearest, nearest + 1].map((baseCents) => {
    const vatCents = taxOn(baseCents, vatRate);
    return { baseCents, vatCents, feeCents: baseCents + vatCents };
  });
  const exact = candidates.filter((split) => split.feeCents === feeCents);
  return exact.length > 0 ? exact : candidates.filter((split) => Math.abs(split.feeCents - feeCents) === 1);
}
