import type { PricedLine } from '../domain/totals';
import type { TypedLine } from './invoice';

/** Past this, a typed number is refused on saving anyway, and scaling it could overflow. */
const MAX_TYPED = 1e15;

export const numberOrZero = (value: number | null | undefined): number =>
  value && Math.abs(value) < MAX_TYPED ? value : 0;

/** An empty quantity is 1, as it is for the server. */
export const asPriced = (line: TypedLine): PricedLine => ({
  quantity: numberOrZero(line.quantity ?? 1),
  unitPriceCents: numberOrZero(line.unitPriceCents),
  discountRate: numberOrZero(line.discountRate),
  vatRate: numberOrZero(line.vatRate),
  exemption: line.exemption,
});
