/**
 * VAT Act 37/1992, art. 80.Three and Four: when a customer is insolvent or does not pay, the VAT that was not
 * collected is recovered, and the price is still owed. The lines of such a corrective state the uncollected base.
 */
import { basisPoints, fractionOf, percentOf } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import { invoiceTotals, totalsOf, type PricedLine, type Totals } from './totals';
import type { VatGroup } from './vat';

export interface VatRelief {
  /** The uncollected base and its VAT at each rate, less what has been recovered. */
  recoverable: VatGroup[];
  /** What earlier correctives have recovered, and the base that it was charged on. */
  recovered: VatGroup[];
}

export const isBadDebtCause = (cause?: string | null): boolean =>
  cause === 'insolvency' || cause === 'bad_debt';

/** Release 0.1.0 issued these causes with a base, so the cause alone does not tell. */
export const isVatOnly = (invoice: { correctionCause: string | null; taxBaseCents: Cents }): boolean =>
  isBadDebtCause(invoice.correctionCause) && invoice.taxBaseCents === 0;

export const atRate = (groups: readonly VatGroup[], vatRate: number): VatGroup | undefined =>
  groups.find((group) => group.vatRate === vatRate);

/** A part payment includes VAT in the same proportion as the whole. */
export function vatReliefOf(standing: Totals, paidCents: Cents, hasRecovered: boolean): VatRelief {
  const taxed = standing.vatBreakdown.filter(({ vatRate, baseCents }) => vatRate > 0 && baseCents > 0);
  const recovered = (hasRecovered ? taxed : [])
    .map((group) => {
      const vatCents = percentOf(group.baseCents, group.vatRate) - group.vatCents;
      const baseCents =
        group.vatCents === 0 ? group.baseCents : fractionOf(vatCents, 10_000, basisPoints(group.vatRate));
      return { ...group, baseCents, vatCents };
    })
    .filter(({ vatCents }) => vatCents > 0);
  const priceCents = standing.totalCents + sum(recovered.map(({ vatCents }) => vatCents));
  const unpaid = (cents: Cents): number => fractionOf(cents, priceCents - paidCents, priceCents);
  const recoverable = (priceCents > paidCents ? taxed : [])
    .map((group) => {
      const { baseCents = 0, vatCents = 0 } = atRate(recovered, group.vatRate) ?? {};
      return {
        ...group,
        baseCents: unpaid(group.baseCents) - baseCents,
        vatCents: unpaid(group.vatCents + vatCents) - vatCents,
      };
    })
    .filter(({ baseCents, vatCents }) => baseCents > 0 && vatCents > 0);
  return { recoverable, recovered };
}

/** A negative line recovers VAT, and a positive one charges it again. */
const limitFor = ({ vatRate, baseCents }: VatGroup, relief: VatRelief): VatGroup | undefined =>
  atRate(baseCents < 0 ? relief.recoverable : relief.recovered, vatRate);

/** The VAT on the lines, with no base or retention. Lines for all the base that is left take all its VAT. */
export function vatOnlyTotals(lines: readonly PricedLine[], relief: VatRelief): Totals {
  const vatBreakdown = invoiceTotals(lines).vatBreakdown.map((group) => {
    const limit = limitFor(group, relief);
    const isWhole = limit?.baseCents === Math.abs(group.baseCents);
    const vatCents = isWhole ? Math.sign(group.baseCents) * limit.vatCents : group.vatCents;
    return { ...group, baseCents: 0, vatCents };
  });
  return totalsOf(vatBreakdown, 0);
}

/** The first rate whose lines move no VAT or more than they may, with the base that they may state. */
export function vatOnlyExcess(lines: readonly PricedLine[], relief: VatRelief): VatGroup | undefined {
  for (const group of invoiceTotals(lines).vatBreakdown) {
    const baseCents = limitFor(group, relief)?.baseCents ?? 0;
    if (group.baseCents === 0 || Math.abs(group.baseCents) > baseCents) return { ...group, baseCents };
  }
  return undefined;
}
