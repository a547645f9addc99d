import { Form } from 'antd';
import { useFormScope } from '@platform/web/crud/form/form-scope';
import type { PricedLine } from '../domain/totals';
import type { TypedLine } from './invoice';

/** What the form holds now. A watch knows nothing on the server or at the first render, so the record stands in. */
export function useTyped<Value>(name: string): Value | null | undefined {
  const watched = Form.useWatch<Value | null | undefined>(name, { preserve: true });
  const { record } = useFormScope();
  return watched === undefined ? (record[name] as Value | undefined) : watched;
}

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
