import type { Category } from '@modules/payments';
import type { Day } from '@platform/domain/dates';
import type { Values } from '@platform/domain/fields';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Row } from '@platform/domain/resource';
import { fold } from '@platform/domain/text';
import { bankMovements } from '../resources/bank-movements';
import { bankRules } from '../resources/bank-rules';
import { ifAlone, type Credit } from './match-evidence';
import { daysApart } from './typed-payments';

type MatchInput = Values<typeof bankMovements.actions.match.input>;

/** Something that a movement may be. Its amount is as a bank would show it. */
export interface MatchOption {
  key: string;
  label: string;
  date: Day;
  supplierId?: number | null;
  item: Partial<MatchInput['items'][number]> & { amountCents: Cents };
}

export interface Unmatched extends Credit {
  /** What a rule or an equal amount suggests, as a label and the input of `match`. */
  proposal: { label: string; input: { items?: MatchOption['item'][]; category?: Category } } | null;
}

export interface Reconciliation {
  ibans: string[];
  date: Day;
  bankCents: Cents;
  booksCents: Cents;
  /** These three add up to the difference. */
  unmatchedCents: Cents;
  notInBankCents: Cents;
  otherCents: Cents;
  notInBank: MatchOption[];
}

/** A payment that is already recorded must lie this near the movement to be proposed by its amount alone. */
const NEAR_DAYS = 10;
/** A file sent before a long weekend is debited this much later. */
const CLEARING_DAYS = 4;

/** Correcting pay that a file had sent leaves that day's payments to be matched with the file's debit again. */
function paymentsAddingUp({ date, amountCents }: Credit, options: MatchOption[]): MatchOption[] {
  const own = options.filter(
    (option) =>
      option.item.paymentId && option.item.amountCents < 0 && daysApart(option.date, date) <= CLEARING_DAYS,
  );
  return sum(own.map(({ item }) => item.amountCents)) === amountCents ? own : [];
}

/** A rule decides. Without one, the single option of the same amount is proposed, or payments that add up to it, and never for two movements. */
export function proposeOptions(
  movements: Credit[],
  options: MatchOption[],
  rules: Row<typeof bankRules>[],
  nameOf: (category: Category) => string,
): Unmatched[] {
  const taken = new Set<MatchOption>();
  return movements.map((movement) => {
    const rule = rules.find(({ text }) => fold(movement.description ?? '').includes(fold(text)));
    if (rule?.category)
      return { ...movement, proposal: { label: nameOf(rule.category), input: { category: rule.category } } };
    const equal = options.filter(
      (option) =>
        !taken.has(option) &&
        option.item.amountCents === movement.amountCents &&
        (!option.item.paymentId || daysApart(option.date, movement.date) <= NEAR_DAYS),
    );
    // A file with one payee equals that payee's own payment.
    const files = equal.filter(({ item }) => item.transferId);
    const [option] = rule
      ? equal.filter(({ supplierId }) => supplierId === rule.supplierId)
      : ifAlone(files.length > 0 ? files : equal);
    const chosen = option
      ? [option]
      : paymentsAddingUp(movement, rule ? [] : options.filter((each) => !taken.has(each)));
    for (const each of chosen) taken.add(each);
    const label = chosen.map((each) => each.label).join('; ');
    const input = { items: chosen.map(({ item }) => item) };
    return { ...movement, proposal: chosen.length > 0 ? { label, input } : null };
  });
}
