import type { Day } from '../dates';
import { sum } from '../numbers';
import { fold } from '../text';

export interface Credit {
  id: number;
  date: Day;
  amountCents: number;
  description: string | null;
}

export interface OpenInvoice {
  id: number;
  code: string;
  date: Day;
  dueCents: number;
  producerId: number;
  payerName: string;
  payerTaxId: string | null;
}

export type Clue = 'code' | 'amount' | 'payer';

export interface Proposal {
  shares: { invoice: OpenInvoice; amountCents: number }[];
  clues: Clue[];
}

const MAX_CODE_PARTS = 6;
const MIN_BARE_NUMBER_LENGTH = 6;
const FILLER = new Set(
  'de del la las el los da das do dos y e sl slu sa sau coop sociedad sociedade'.split(' '),
);

/** Runs of letters and runs of digits: banks and payers drop or change whatever stands between them. */
const partsOf = (text: string): string[] => fold(text).match(/[a-z]+|\d+/g) ?? [];

const withoutZeros = (parts: string[]): string[] => parts.map((part) => part.replace(/^0+(?=\d)/, ''));

/** `F2026-0012` is also written `F20260012`, `F 2026/12` and `2026-0012`. */
function keysOfCode(code: string): string[] {
  const parts = partsOf(code);
  const digits = parts.filter((part) => /\d/.test(part)).join('');
  const hasLetters = digits.length < parts.join('').length;
  // Without its letters, a short code could be any number in the text.
  return [
    ...(hasLetters ? [parts.join(''), withoutZeros(parts).join('-')] : []),
    ...(digits.length >= MIN_BARE_NUMBER_LENGTH ? [digits] : []),
  ];
}

/** Every way in which a few consecutive parts of the text could spell a code or a tax ID. */
function phrasesIn(parts: string[]): Set<string> {
  const phrases = new Set<string>();
  const shortened = withoutZeros(parts);
  for (let from = 0; from < parts.length; from += 1) {
    for (let to = from + 1; to <= Math.min(parts.length, from + MAX_CODE_PARTS); to += 1)
      phrases.add(parts.slice(from, to).join('')).add(shortened.slice(from, to).join('-'));
  }
  return phrases;
}

const nameWords = (name: string): string[] =>
  partsOf(name).filter((word) => word.length > 1 && !FILLER.has(word));

function indexBy(invoices: readonly OpenInvoice[], keysOf: (invoice: OpenInvoice) => (string | undefined)[]) {
  const index = new Map<string, OpenInvoice[]>();
  for (const invoice of invoices) {
    for (const key of keysOf(invoice)) if (key && !index.get(key)?.push(invoice)) index.set(key, [invoice]);
  }
  return (keys: Iterable<string>): OpenInvoice[] =>
    [...new Set([...keys].flatMap((key) => index.get(key) ?? []))].sort((a, b) =>
      a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1,
    );
}

/** The invoices that each clue points at, oldest first. */
type Evidence = Record<Clue, OpenInvoice[]>;

function evidenceFinder(invoices: readonly OpenInvoice[]): (credit: Credit) => Evidence {
  const byCode = indexBy(invoices, ({ code }) => keysOfCode(code));
  const byAmount = indexBy(invoices, ({ dueCents }) => [String(dueCents)]);
  // Banks cut names short, so three words of one are enough.
  const words = new Map(invoices.map((invoice) => [invoice, nameWords(invoice.payerName).slice(0, 3)]));
  const taxIdOf = ({ payerTaxId }: OpenInvoice): string => payerTaxId?.toLowerCase() ?? '';
  const byPayer = indexBy(invoices, (invoice) => [words.get(invoice)?.at(-1), taxIdOf(invoice)]);

  return ({ description, amountCents, date }) => {
    const phrases = phrasesIn(partsOf(description ?? ''));
    const existed = (invoice: OpenInvoice): boolean => invoice.date <= date;
    const isPayer = (invoice: OpenInvoice): boolean =>
      phrases.has(taxIdOf(invoice)) || Boolean(words.get(invoice)?.every((word) => phrases.has(word)));
    return {
      code: byCode(phrases),
      amount: byAmount([String(amountCents)]).filter(existed),
      payer: byPayer(phrases).filter(isPayer).filter(existed),
    };
  };
}

type Rule = (
  evidence: Evidence,
  amountCents: number,
  owed: (invoice: OpenInvoice) => number,
) => OpenInvoice[];

const ifAlone = (invoices: OpenInvoice[]): OpenInvoice[] => (invoices.length === 1 ? invoices : []);

/** Surest first. Each rule sees every credit before the next runs, so a guess never takes what a code claims. */
const RULES: Rule[] = [
  ({ code }, amountCents, owed) => (sum(code.map(owed)) === amountCents ? code : []),
  ({ code }, amountCents, owed) => ifAlone(code.filter((invoice) => owed(invoice) === amountCents)),
  ({ code }) => code,
  ({ payer }, amountCents, owed) => payer.filter((invoice) => owed(invoice) === amountCents).slice(0, 1),
  // A payer who settles several at once starts with the oldest.
  ({ payer }, amountCents, owed) => {
    let total = 0;
    const last = payer.findIndex((invoice) => (total += owed(invoice)) === amountCents);
    return payer.slice(0, last + 1).filter(({ producerId }) => producerId === payer[0]?.producerId);
  },
  ({ amount, payer }) => (payer.length === 0 ? ifAlone(amount) : []),
  ({ payer }, amountCents, owed) => ifAlone(payer).filter((invoice) => owed(invoice) > amountCents),
];

/** At most one proposal for each credit, by its id. Taken together they never pay an invoice beyond what it is owed. */
export function proposeMatches(
  credits: readonly Credit[],
  invoices: readonly OpenInvoice[],
): Map<number, Proposal> {
  const findEvidence = evidenceFinder(invoices);
  const cases = credits.map((credit) => ({ credit, evidence: findEvidence(credit) }));
  const claimed = new Map<OpenInvoice, number>();
  const owed = (invoice: OpenInvoice): number => invoice.dueCents - (claimed.get(invoice) ?? 0);
  const stillOpen = (found: OpenInvoice[]): OpenInvoice[] => found.filter((invoice) => owed(invoice) > 0);
  const proposals = new Map<number, Proposal>();

  for (const rule of RULES) {
    for (const { credit, evidence } of cases) {
      if (proposals.has(credit.id)) continue;
      const open = {
        code: stillOpen(evidence.code),
        amount: stillOpen(evidence.amount),
        payer: stillOpen(evidence.payer),
      };
      const chosen = rule(open, credit.amountCents, owed);
      if (chosen.length === 0) continue;
      const holds = {
        code: chosen.every((invoice) => open.code.includes(invoice)),
        amount: sum(chosen.map(owed)) === credit.amountCents,
        payer: chosen.every((invoice) => open.payer.includes(invoice)),
      };
      let left = credit.amountCents;
      const shares = chosen.flatMap((invoice) => {
        const amountCents = Math.min(left, owed(invoice));
        left -= amountCents;
        claimed.set(invoice, (claimed.get(invoice) ?? 0) + amountCents);
        return amountCents > 0 ? { invoice, amountCents } : [];
      });
      proposals.set(credit.id, {
        shares,
        clues: (Object.keys(holds) as Clue[]).filter((clue) => holds[clue]),
      });
    }
  }
  return proposals;
}
