/** What a bank's line tells of the invoices that it may pay. */
import type { Day } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import type { Cents } from '@platform/domain/numbers';
import {
  bareNumberOf,
  bareNumbersIn,
  keysOfCode,
  partsOf,
  phrasesIn,
  seriesOf,
  withoutDates,
} from './quoted-codes';
import { nearestFirst, type TypedPayment } from './typed-payments';

export interface Credit {
  id: number;
  date: Day;
  amountCents: Cents;
  description: string | null;
}

/** An issued invoice, owed or not. */
export interface Candidate {
  id: number;
  code: string;
  date: Day;
  dueCents: Cents;
  producerId: number;
  payerName: string;
  payerTaxId: string | null;
  typed?: TypedPayment[];
}

export type EqualPayment = TypedPayment & { invoice: Candidate };

export type Clue = 'code' | 'amount' | 'payer';

/** The invoices that each clue points at, oldest first, and the typed payments of the same amount, nearest first. */
export type Evidence = Record<Clue, Candidate[]> & { equal: EqualPayment[] };

export interface Case<Of extends Credit = Credit> {
  credit: Of;
  evidence: Evidence;
}

const FILLER = new Set(
  'de del la las el los da das do dos y e sl slu sa sau coop sociedad sociedade'.split(' '),
);

const nameWords = (name: string): string[] =>
  partsOf(name).filter((word) => word.length > 1 && !FILLER.has(word));

export const ifAlone = <Item>(items: Item[]): Item[] => (items.length === 1 ? items : []);

const oldestFirst = (invoices: Candidate[]): Candidate[] =>
  [...new Set(invoices)].sort((a, b) => (a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1));

function indexBy(invoices: readonly Candidate[], keysOf: (invoice: Candidate) => (string | undefined)[]) {
  const index = new Map<string, Candidate[]>();
  for (const invoice of invoices) {
    for (const key of keysOf(invoice)) if (key && !index.get(key)?.push(invoice)) index.set(key, [invoice]);
  }
  return (keys: Iterable<string>): Candidate[] =>
    oldestFirst([...keys].flatMap((key) => index.get(key) ?? []));
}

export function gatherEvidence<Of extends Credit>(
  credits: readonly Of[],
  invoices: readonly Candidate[],
): Case<Of>[] {
  const byCode = indexBy(invoices, ({ code }) => keysOfCode(code));
  const byNumber = indexBy(invoices, ({ code }) => [bareNumberOf(code)]);
  const series = new Set(invoices.flatMap(({ code }) => seriesOf(code)));
  const byAmount = indexBy(invoices, ({ dueCents }) => [String(dueCents)]);
  // Banks cut names short, so three words of one are enough.
  const words = new Map(invoices.map((invoice) => [invoice, nameWords(invoice.payerName).slice(0, 3)]));
  const taxIdOf = ({ payerTaxId }: Candidate): string => payerTaxId?.toLowerCase() ?? '';
  const byPayer = indexBy(invoices, (invoice) => [words.get(invoice)?.at(-1), taxIdOf(invoice)]);
  const typedByAmount = groupBy(
    invoices.flatMap((invoice) => invoice.typed?.map((payment) => ({ ...payment, invoice })) ?? []),
    ({ amountCents }) => amountCents,
  );

  function evidenceFor({ description, amountCents, date }: Credit): Evidence {
    const text = withoutDates(description ?? '');
    const phrases = phrasesIn(partsOf(text));
    const equal = nearestFirst(date, typedByAmount.get(amountCents) ?? []);
    const isPayer = (invoice: Candidate): boolean =>
      phrases.has(taxIdOf(invoice)) || Boolean(words.get(invoice)?.every((word) => phrases.has(word)));
    const hasAmount = ({ dueCents, typed = [] }: Candidate): boolean =>
      dueCents === amountCents || typed.some((payment) => payment.amountCents === amountCents);
    const payer = byPayer(phrases).filter(isPayer);
    // A number without its series stands for one invoice: the named payer's, and of several the one of that amount.
    const numbered = bareNumbersIn(text, series).flatMap(({ digits, isLoose }) => {
      const fitting = byNumber([digits]).filter((invoice) => payer.length === 0 || isPayer(invoice));
      return fitting.length > 1 || isLoose ? ifAlone(fitting.filter(hasAmount)) : fitting;
    });
    const code = oldestFirst([...byCode(phrases), ...numbered]);
    return { code, amount: byAmount([String(amountCents)]), payer, equal };
  }
  return credits.map((credit) => ({ credit, evidence: evidenceFor(credit) }));
}
