import type { Day } from '@platform/domain/dates';
import type { Candidate, Credit, Evidence } from './match-evidence';
import type { Proposal } from './propose-matches';
import { daysApart } from './typed-payments';

/** Another customer's payment is worth pointing out only this close to the bank's date. */
const SAME_PAYMENT_DAYS = 5;
const PAYMENTS_SHOWN = 3;

type Named = Pick<Candidate, 'id' | 'code'>;

/** Signs that a credit is money already counted. */
export interface Cautions {
  /** Invoices that it quotes and on which nothing is owed. */
  quotedPaid: Named[];
  /** Invoices with a typed payment that may be this money, the nearest in date first. */
  alreadyPaid: Named[];
  /** The first few of those payments, leaving out what is proposed, and how many more there are. */
  equalPayments: { invoice: Named; date: Day }[];
  moreEqualPayments: number;
}

const named = ({ id, code }: Named): Named => ({ id, code });

export function cautionsAbout(credit: Credit, evidence: Evidence, proposal: Proposal | null): Cautions {
  const customers = new Set([...evidence.code, ...evidence.payer].map(({ producerId }) => producerId));
  const likely = evidence.equal.filter(
    ({ invoice, date }) =>
      customers.size === 0 ||
      customers.has(invoice.producerId) ||
      daysApart(date, credit.date) <= SAME_PAYMENT_DAYS,
  );
  const others = likely.filter(
    ({ invoice }) => !proposal?.shares.some((share) => share.typedOn && share.invoice === invoice),
  );
  return {
    quotedPaid: evidence.code.filter(({ dueCents }) => dueCents <= 0).map(named),
    alreadyPaid: likely.map(({ invoice }) => named(invoice)),
    equalPayments: others
      .slice(0, PAYMENTS_SHOWN)
      .map(({ invoice, date }) => ({ invoice: named(invoice), date })),
    moreEqualPayments: Math.max(0, others.length - PAYMENTS_SHOWN),
  };
}
