import type { Day } from '../dates';
import { sum } from '../numbers';
import { bareNumberOf, bareNumbersIn, keysOfCode, partsOf, phrasesIn, seriesOf } from './quoted-codes';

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

const FILLER = new Set(
  'de del la las el los da das do dos y e sl slu sa sau coop sociedad sociedade'.split(' '),
);

const nameWords = (name: string): string[] =>
  partsOf(name).filter((word) => word.length > 1 && !FILLER.has(word));

const ifAlone = (invoices: OpenInvoice[]): OpenInvoice[] => (invoices.length === 1 ? invoices : []);

const oldestFirst = (invoices: OpenInvoice[]): OpenInvoice[] =>
  [...new Set(invoices)].sort((a, b) => (a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1));

function indexBy(invoices: readonly OpenInvoice[], keysOf: (invoice: OpenInvoice) => (string | undefined)[]) {
  const index = new Map<string, OpenInvoice[]>();
  for (const invoice of invoices) {
    for (const key of keysOf(invoice)) if (key && !index.get(key)?.push(invoice)) index.set(key, [invoice]);
  }
  return (keys: Iterable<string>): OpenInvoice[] =>
    oldestFirst([...keys].flatMap((key) => index.get(key) ?? []));
}

/** The invoices that each clue points at, oldest first. */
type Evidence = Record<Clue, OpenInvoice[]>;

function evidenceFinder(invoices: readonly OpenInvoice[]): (credit: Credit) => Evidence {
  const byCode = indexBy(invoices, ({ code }) => keysOfCode(code));
  const byNumber = indexBy(invoices, ({ code }) => [bareNumberOf(code)]);
  const series = new Set(invoices.flatMap(({ code }) => seriesOf(code)));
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
    const named = byPayer(phrases).filter(isPayer);
    // A number without its series stands for one invoice: the named payer's, and of several the one of that amount.
    const numbered = bareNumbersIn(description ?? '', series).flatMap((number) => {
      const fitting = byNumber([number]).filter((invoice) => named.length === 0 || isPayer(invoice));
      return fitting.length > 1
        ? ifAlone(fitting.filter(({ dueCents }) => dueCents === amountCents))
        : fitting;
    });
    return {
      code: oldestFirst([...byCode(phrases), ...numbered]),
      amount: byAmount([String(amountCents)]).filter(existed),
      payer: named.filter(existed),
    };
  };
}

type Rule = (
  evidence: Evidence,
  amountCents: number,
  owed: (invoice: OpenInvoice) => number,
) => OpenInvoice[];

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
