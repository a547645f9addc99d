import { totalPaid } from '@modules/payments';
import type { Day } from '@platform/domain/dates';
import { sum, type Cents } from '@platform/domain/numbers';
import { ifAlone, type Candidate, type Case, type Clue } from './match-evidence';
import { paymentsMaking, type TypedPayment } from './typed-payments';

interface Share {
  invoice: Candidate;
  amountCents: Cents;
  /** The date of the typed payment that is this same money. Confirming then records no other. */
  typedOn?: Day;
}

export interface Proposal {
  shares: Share[];
  clues: Clue[];
}

/** An invoice to pay or, with `typed`, payments on it to link. */
type Choice = { invoice: Candidate; typed?: TypedPayment[] };

/** What earlier proposals have left. */
interface Unclaimed {
  owed: (invoice: Candidate) => number;
  typed: (invoice: Candidate) => TypedPayment[];
}

type Rule = (match: Case, unclaimed: Unclaimed) => Choice[];

const centsOf = ({ invoice, typed }: Choice, { owed }: Unclaimed): number =>
  typed ? totalPaid(typed) : owed(invoice);

type Picker = (open: Candidate[], cents: Cents, owed: Unclaimed['owed']) => Candidate[];

/** A rule that picks among the open invoices behind one clue. Only a code can point at an invoice issued later. */
const amongOpen =
  (clue: Clue, pick: Picker): Rule =>
  ({ credit, evidence }, { owed }) => {
    const open = evidence[clue].filter(
      (invoice) => owed(invoice) > 0 && (clue === 'code' || invoice.date <= credit.date),
    );
    return pick(open, credit.amountCents, owed).map((invoice) => ({ invoice }));
  };

/** A line that quotes an invoice is about no other, even if that one is paid. */
const ifUnquoted =
  (rule: Rule): Rule =>
  (match, unclaimed) =>
    match.evidence.code.length > 0 ? [] : rule(match, unclaimed);

const ifAnonymous = (rule: Rule): Rule =>
  ifUnquoted((match, unclaimed) => {
    const { payer, equal } = match.evidence;
    // A payer with nothing owed or typed of this amount may be named only in passing.
    const isNamed = payer.some(
      (invoice) => unclaimed.owed(invoice) > 0 || equal.some((payment) => payment.invoice === invoice),
    );
    return isNamed ? [] : rule(match, unclaimed);
  });

const equalPayments: Rule = ({ evidence }, { typed }) =>
  evidence.equal
    .filter(({ id, invoice }) => typed(invoice).some((payment) => payment.id === id))
    .map((payment) => ({ invoice: payment.invoice, typed: [payment] }));

const typedOnQuoted: Rule = ({ credit, evidence }, unclaimed) =>
  evidence.code
    .map((invoice) => ({
      invoice,
      typed: paymentsMaking(credit.amountCents, credit.date, unclaimed.typed(invoice)),
    }))
    .filter(({ typed }) => typed.length > 0)
    .slice(0, 1);

/** One transfer for several invoices, some of which were typed as paid. */
const quotedTogether: Rule = ({ credit, evidence }, unclaimed) => {
  const choices = evidence.code.flatMap((invoice): Choice | [] => {
    const typed = unclaimed.typed(invoice);
    if (typed.length > 0) return { invoice, typed };
    return unclaimed.owed(invoice) > 0 ? { invoice } : [];
  });
  return sum(choices.map((choice) => centsOf(choice, unclaimed))) === credit.amountCents ? choices : [];
};

const typedByPayer: Rule = (match, unclaimed) => {
  const named = new Set(match.evidence.payer);
  return equalPayments(match, unclaimed)
    .filter(({ invoice }) => named.has(invoice))
    .slice(0, 1);
};

const owedExactly: Picker = (open, cents, owed) => open.filter((invoice) => owed(invoice) === cents);

/** A payer who settles several at once starts with the oldest. */
const oldestMaking: Picker = (open, cents, owed) => {
  let total = 0;
  const last = open.findIndex((invoice) => (total += owed(invoice)) === cents);
  return open.slice(0, last + 1).filter(({ producerId }) => producerId === open[0]?.producerId);
};

const onlyOfThatAmount: Rule = (match, unclaimed) => {
  const typed = equalPayments(match, unclaimed);
  return ifAlone(typed.length > 0 ? typed : amongOpen('amount', (open) => open)(match, unclaimed));
};

/** Surest first. Each rule sees every credit before the next runs, so a guess never takes what a code claims. */
const RULES: Rule[] = [
  typedOnQuoted,
  quotedTogether,
  amongOpen('code', (open, cents, owed) => (sum(open.map(owed)) === cents ? open : [])),
  amongOpen('code', (...args) => ifAlone(owedExactly(...args))),
  amongOpen('code', (open) => open),
  ifUnquoted(typedByPayer),
  ifUnquoted(amongOpen('payer', (...args) => owedExactly(...args).slice(0, 1))),
  ifUnquoted(amongOpen('payer', oldestMaking)),
  ifAnonymous(onlyOfThatAmount),
  ifUnquoted(amongOpen('payer', (open, cents, owed) => ifAlone(open).filter((each) => owed(each) > cents))),
];

/** At most one proposal for each credit, by its id. Together they never overpay an invoice or link a payment twice. */
export function proposeMatches(cases: readonly Case[]): Map<number, Proposal> {
  const claimedCents = new Map<Candidate, number>();
  const linked = new Set<number>();
  const unclaimed: Unclaimed = {
    owed: (invoice) => invoice.dueCents - (claimedCents.get(invoice) ?? 0),
    typed: ({ typed = [] }) => typed.filter(({ id, amountCents }) => amountCents > 0 && !linked.has(id)),
  };

  function claim({ credit, evidence }: Case, choices: Choice[]): Proposal {
    const holds = {
      code: choices.every(({ invoice }) => evidence.code.includes(invoice)),
      amount: sum(choices.map((choice) => centsOf(choice, unclaimed))) === credit.amountCents,
      payer: choices.every(({ invoice }) => evidence.payer.includes(invoice)),
    };
    let left = credit.amountCents;
    const shares = choices.flatMap((choice): Share | [] => {
      const { invoice, typed } = choice;
      const amountCents = Math.min(left, centsOf(choice, unclaimed));
      left -= amountCents;
      if (typed) for (const { id } of typed) linked.add(id);
      else claimedCents.set(invoice, (claimedCents.get(invoice) ?? 0) + amountCents);
      return amountCents > 0 ? { invoice, amountCents, typedOn: typed?.[0]?.date } : [];
    });
    return { shares, clues: (Object.keys(holds) as Clue[]).filter((clue) => holds[clue]) };
  }

  const proposals = new Map<number, Proposal>();
  for (const rule of RULES) {
    for (const match of cases) {
      const choices = proposals.has(match.credit.id) ? [] : rule(match, unclaimed);
      if (choices.length > 0) proposals.set(match.credit.id, claim(match, choices));
    }
  }
  return proposals;
}
