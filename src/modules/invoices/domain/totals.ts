/** The arithmetic of an invoice. The line editor and the server both call it, so they cannot disagree. */
import { basisPoints, fractionOf, percentOf, roundToCents, tenThousandths } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Exemption, VatGroup } from './vat';

export interface PricedLine {
  quantity: number;
  unitPriceCents: Cents;
  discountRate?: number | null;
  vatRate: number;
  exemption?: Exemption | null;
}

export interface Totals {
  /** From the highest rate down, then the exemptions. */
  vatBreakdown: VatGroup[];
  taxBaseCents: Cents;
  vatCents: Cents;
  retentionCents: Cents;
  /** What the customer pays: base plus VAT, less the retention. */
  totalCents: Cents;
}

const WHOLE = 10_000;

/** Quantity times price, less the discount, rounded once. */
export function lineAmount({
  quantity,
  unitPriceCents,
  discountRate,
}: Pick<PricedLine, 'quantity' | 'unitPriceCents' | 'discountRate'>): number {
  const gross = BigInt(tenThousandths(quantity)) * BigInt(unitPriceCents);
  return roundToCents(gross * BigInt(WHOLE - basisPoints(discountRate ?? 0)), BigInt(WHOLE * WHOLE));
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
    .map((group) => ({ ...group, vatCents: percentOf(group.baseCents, group.vatRate) }))
    .sort((a, b) => b.vatRate - a.vatRate || ((a.exemption ?? '') < (b.exemption ?? '') ? -1 : 1));
}

export const totalsOf = (vatBreakdown: VatGroup[], retentionCents: Cents): Totals => {
  const taxBaseCents = sum(vatBreakdown.map((group) => group.baseCents));
  const vatCents = sum(vatBreakdown.map((group) => group.vatCents));
  const totalCents = taxBaseCents + vatCents - retentionCents;
  return { vatBreakdown, taxBaseCents, vatCents, retentionCents, totalCents };
};

/** Rounds each line, adds the lines of each rate, and works each tax out once. */
export function invoiceTotals(lines: readonly PricedLine[], retentionRate = 0): Totals {
  const vatBreakdown = groupByVat(lines);
  const taxBaseCents = sum(vatBreakdown.map((group) => group.baseCents));
  return totalsOf(vatBreakdown, percentOf(taxBaseCents, retentionRate));
}

/** The lines that cancel these. */
export const reverseLines = <Line extends PricedLine>(lines: readonly Line[]): Line[] =>
  lines.map((line) => ({ ...line, quantity: 0 - line.quantity }));

export interface FeeSplit {
  baseCents: Cents;
  vatCents: Cents;
  feeCents: Cents;
}

/**
 * The base that gives a fee agreed with VAT included. One more cent of base can add two to the fee,
 * so some fees have none: the answer is then the nearest below and the nearest above.
 */
export function splitFee(feeCents: Cents, vatRate: number): FeeSplit[] {
  const nearest = fractionOf(feeCents, WHOLE, WHOLE + basisPoints(vatRate));
  const candidates = [nearest - 1, nearest, nearest + 1].map((baseCents) => {
    const vatCents = percentOf(baseCents, vatRate);
    return { baseCents, vatCents, feeCents: baseCents + vatCents };
  });
  const exact = candidates.filter((split) => split.feeCents === feeCents);
  return exact.length > 0 ? exact : candidates.filter((split) => Math.abs(split.feeCents - feeCents) === 1);
}
