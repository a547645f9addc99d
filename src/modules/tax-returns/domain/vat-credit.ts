import { sum, type Cents } from '@platform/domain/numbers';
import type { Boxes } from './tax-return';

const box = (boxes: Boxes | undefined, number: string): Cents => boxes?.[number] ?? 0;

/** The boxes of form 303 that follow from its net VAT and the credit of earlier periods, which is used as soon as it can be. */
export function settleVat(netCents: Cents, creditCents: Cents, paidBeforeCents = 0): Boxes {
  const used = Math.max(0, Math.min(creditCents, netCents));
  const result = netCents - used;
  return {
    110: creditCents,
    78: used,
    87: creditCents - used,
    69: result,
    70: paidBeforeCents,
    71: result - paidBeforeCents,
  };
}

/** What a form 303 leaves to the next one, unless its refund is requested. */
export const creditAfter = (boxes: Boxes): Cents => box(boxes, '87') + Math.max(0, 0 - box(boxes, '69'));

/** The boxes of form 390 that follow from the year's four forms 303. */
export function settleYear(quarters: Boxes[], asksRefund: boolean): Boxes {
  const total = (cents: (boxes: Boxes) => Cents, some = quarters): Cents => sum(some.map(cents));
  const generated = (boxes?: Boxes): Cents => Math.max(0, 0 - box(boxes, '69'));
  const last = quarters.at(-1);
  const used = total((boxes) => box(boxes, '78'));
  const brought = used + box(last, '87') - total(generated, quarters.slice(0, -1));
  const usedOfBrought = Math.min(brought, used);
  return {
    85: usedOfBrought,
    86: total((boxes) => box(boxes, '46')) - usedOfBrought,
    95: total((boxes) => Math.max(0, box(boxes, '69'))),
    97: asksRefund ? 0 : generated(last),
    98: asksRefund ? generated(last) : 0,
    662: box(last, '87') - (brought - usedOfBrought),
  };
}
