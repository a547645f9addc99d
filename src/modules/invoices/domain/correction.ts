/** The arithmetic of a corrective, which depends on what still stands of the invoice that it corrects. */
import { percentOf } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import { atRate, isBadDebtCause, vatOnlyTotals, type VatRelief } from './bad-debt';
import { invoiceTotals, totalsOf, type PricedLine, type Totals } from './totals';
import type { VatGroup } from './vat';

export type Standing = Totals & Partial<VatRelief>;

const keyOf = ({ exemption, vatRate }: VatGroup): string | number => exemption ?? vatRate;

/** The group of these totals that has the same rate or exemption, or an empty one. */
export const groupLike = (group: VatGroup, { vatBreakdown }: Totals): VatGroup =>
  vatBreakdown.find((each) => keyOf(each) === keyOf(group)) ?? { ...group, baseCents: 0, vatCents: 0 };

/** An invoice and its correctives taken together, with the amounts that each one prints. */
export function addTotals(documents: readonly Totals[]): Totals {
  const groups = new Map<string | number, VatGroup>();
  for (const group of documents.flatMap(({ vatBreakdown }) => vatBreakdown)) {
    const { baseCents = 0, vatCents = 0 } = groups.get(keyOf(group)) ?? {};
    groups.set(keyOf(group), {
      ...group,
      baseCents: baseCents + group.baseCents,
      vatCents: vatCents + group.vatCents,
    });
  }
  return totalsOf([...groups.values()], sum(documents.map(({ retentionCents }) => retentionCents)));
}

export const isCancelled = ({ vatBreakdown, retentionCents }: Totals): boolean =>
  retentionCents === 0 && vatBreakdown.every(({ baseCents, vatCents }) => baseCents === 0 && vatCents === 0);

/** Each document rounds on its own, so a tax could outlast its base by a cent, or run out before it. */
function settledTax(taxCents: Cents, standingTaxCents: Cents, baseLeftCents: Cents): number {
  const isSpent = baseLeftCents === 0 || Math.sign(standingTaxCents + taxCents) === -Math.sign(baseLeftCents);
  return isSpent ? 0 - standingTaxCents : taxCents;
}

/** As `invoiceTotals`, except that the corrective that takes the last of a base takes the last of its tax. */
export function correctiveTotals(
  lines: readonly PricedLine[],
  retentionRate: number,
  standing: Standing,
  cause?: string | null,
): Totals {
  const { recoverable = [], recovered = [] } = standing;
  if (isBadDebtCause(cause)) return vatOnlyTotals(lines, { recoverable, recovered });
  const own = invoiceTotals(lines, retentionRate);
  const vatBreakdown = own.vatBreakdown.map((group) => {
    const { baseCents, vatCents } = groupLike(group, standing);
    const leftCents = baseCents + group.baseCents;
    // A discount falls first on the uncollected part, whose VAT has already been recovered.
    if (group.baseCents < 0 && atRate(recovered, group.vatRate))
      return { ...group, vatCents: Math.min(0, percentOf(leftCents, group.vatRate) - vatCents) };
    return { ...group, vatCents: settledTax(group.vatCents, vatCents, leftCents) };
  });
  const baseLeftCents = standing.taxBaseCents + own.taxBaseCents;
  return totalsOf(vatBreakdown, settledTax(own.retentionCents, standing.retentionCents, baseLeftCents));
}

/**
 * Where a corrective takes off more than stands: the whole invoice, or one rate. An original that is
 * itself negative at a rate, by a discount or a deducted advance, may stay as low as it was issued.
 */
export function excessOf(
  corrective: Totals,
  standing: Totals,
  original: Totals,
): 'whole' | VatGroup | undefined {
  const left = addTotals([standing, corrective]);
  const sinks = (amount: (totals: Totals) => number): boolean =>
    amount(corrective) < 0 && amount(left) < Math.min(0, amount(original));
  if (sinks(({ taxBaseCents }) => taxBaseCents)) return 'whole';
  const group = corrective.vatBreakdown.find((each) => sinks((totals) => groupLike(each, totals).baseCents));
  if (group) return group;
  // With no base left, what remains is the rounding of a corrective that another program printed.
  const hasBase = left.vatBreakdown.some(({ baseCents }) => baseCents !== 0);
  return hasBase && sinks(({ totalCents }) => totalCents) ? 'whole' : undefined;
}
