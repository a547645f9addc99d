/** A VAT book gives an invoice a row for each of its rates. */
import type { AnyValues } from '@platform/domain/fields';
import { percentOf } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import { rateGiving, ROUNDING_CENTS, VAT_RATES_EVER } from './printed-taxes';

interface Base {
  taxBaseCents: Cents;
  vatRate: number;
  exemption?: string;
}

type Amount = 'vatCents' | 'retentionCents' | 'totalCents' | 'paidCents' | 'outstandingCents';
type BookRow = Pick<Base, 'taxBaseCents'> & Partial<Base & Record<Amount, Cents> & { otherBases: Base[] }>;

function baseOf({ taxBaseCents, vatRate, vatCents, exemption }: BookRow): Base | undefined {
  if (exemption) return { taxBaseCents, vatRate: 0, exemption };
  const rate =
    vatRate ?? (vatCents === undefined ? undefined : rateGiving(taxBaseCents, vatCents, VAT_RATES_EVER));
  return rate === undefined ? undefined : { taxBaseCents, vatRate: rate };
}

const isOwnTotal = (
  { totalCents = 0, retentionCents = 0 }: BookRow,
  { taxBaseCents, vatRate }: Base,
): boolean =>
  Math.abs(taxBaseCents + percentOf(taxBaseCents, vatRate) - retentionCents - totalCents) <= ROUNDING_CENTS;

/** Both rows as one invoice, if they agree in `key` and the next has a rate of its own. */
export function joinRates(key: string[], values: AnyValues, nextValues: AnyValues): AnyValues | undefined {
  if (!key.every((name) => values[name] && values[name] === nextValues[name])) return undefined;
  const [row, next] = [values, nextValues] as [BookRow, BookRow];
  const [first, added] = [baseOf(row), baseOf(next)];
  if (!first || !added || next.otherBases?.length) return undefined;
  const bases = [first, ...(row.otherBases ?? [])];
  if (bases.some(({ vatRate, exemption }) => vatRate === added.vatRate && exemption === added.exemption))
    return undefined;

  // Some books give each row its own total, and others the whole invoice's, once or on every row.
  const isRepeated =
    row.totalCents !== undefined && row.totalCents === next.totalCents && !isOwnTotal(next, added);
  const names: Amount[] = ['vatCents', 'retentionCents', 'totalCents', 'paidCents', 'outstandingCents'];
  const amounts = names.flatMap((name) => {
    const given = [row[name], next[name]].filter((cents) => cents !== undefined);
    const isWhole = isRepeated && name !== 'vatCents' && given[0] === given[1];
    return given.length > 0 ? [[name, isWhole ? given[0] : sum(given)] as const] : [];
  });
  return {
    ...values,
    ...Object.fromEntries(amounts),
    ...first,
    otherBases: [...bases.slice(1), added],
  };
}
