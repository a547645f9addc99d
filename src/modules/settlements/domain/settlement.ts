import { calculatePay, withExpenses, type Pay, type Work } from '@modules/payrolls';
import type { PayTerms } from '@modules/rate-tables';
import type { Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import { allocate, percentOf } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';

export interface Charge {
  chargeCents: Cents;
  commissionRate: number;
  minimumCommissionCents: Cents;
}

export interface Sharer {
  share: number;
  /** Their own rate, which takes the place of the settlement's on their part of the charge. */
  commissionRate?: number | null;
  exemptCents: Cents;
  taxableCents: Cents;
  /** A freelancer has none. */
  work: Work | null;
}

/** `pay` is the payslip, expenses included. A freelancer's share makes none. */
export interface Share {
  shareCents: Cents;
  netCents: Cents;
  pay: Pay | null;
}

export interface Division {
  commissionCents: Cents;
  expensesCents: Cents;
  sharedCents: Cents;
  shares: Share[];
}

/** The minimum never takes more than the charge itself. */
export const commissionOn = ({ chargeCents, commissionRate, minimumCommissionCents }: Charge): number =>
  Math.min(chargeCents, Math.max(percentOf(chargeCents, commissionRate), minimumCommissionCents));

const expensesOf = (sharers: readonly Sharer[]): number =>
  sum(sharers.map(({ exemptCents, taxableCents }) => exemptCents + taxableCents));

/** Taxable expenses are part of the gross pay, so the contributions on them come out of the traveller's share. */
function solveShare(terms: PayTerms, day: Day, sharer: Sharer, shareCents: Cents, field: string): Share {
  const { work, exemptCents, taxableCents } = sharer;
  if (!work) return { shareCents, netCents: shareCents + exemptCents + taxableCents, pay: null };
  const cost = { companyCostCents: shareCents + taxableCents };
  const pay = withExpenses(
    calculatePay(terms, day, work, cost, { day: 'workDate', amount: field }),
    exemptCents,
  );
  if (pay.grossCents < taxableCents) throw invalid({ [field]: 'pay_below_contributions' });
  return { shareCents, netCents: pay.netCents, pay };
}

function reimburse(terms: PayTerms, day: Day, sharer: Sharer, field: string): Share {
  const { work, exemptCents, taxableCents } = sharer;
  if (!work) return { shareCents: 0, netCents: exemptCents + taxableCents, pay: null };
  const [gross, blame] = [{ grossCents: taxableCents }, { day: 'workDate', amount: field }];
  const pay = withExpenses(
    calculatePay(terms, day, { ...work, isSupplement: true }, gross, blame),
    exemptCents,
  );
  return { shareCents: pay.employerContributionsCents, netCents: pay.netCents, pay };
}

/** With no charge, the organisation puts in the expenses and, as each share, its contributions on the taxable part. */
export function fundExpenses(
  terms: PayTerms,
  day: Day,
  sharers: readonly Sharer[],
): Division & { fundedCents: Cents } {
  const shares = sharers.map((sharer, index) => reimburse(terms, day, sharer, `lines.${index}.userId`));
  const expensesCents = expensesOf(sharers);
  const sharedCents = sum(shares.map(({ shareCents }) => shareCents));
  return { fundedCents: expensesCents + sharedCents, commissionCents: 0, expensesCents, sharedCents, shares };
}

/** What each saves, or pays on top, by a rate of their own. The minimum commission leaves no room for one. */
function commissionRebates(charge: Charge, sharers: readonly Sharer[]): Cents[] {
  const isMinimum = commissionOn(charge) !== percentOf(charge.chargeCents, charge.commissionRate);
  return allocate(
    charge.chargeCents,
    sharers.map(({ share }) => share),
  ).map((part, index) => {
    const ownRate = (isMinimum ? null : sharers[index]?.commissionRate) ?? charge.commissionRate;
    return percentOf(part, charge.commissionRate) - percentOf(part, ownRate);
  });
}

export const fundOn = (charge: Charge, fundRate: number): Cents =>
  percentOf(charge.chargeCents - commissionOn(charge), fundRate);

/** The charge, less commission and expenses, split by shares, and each share solved into a payslip. */
export function divideCharge(
  terms: PayTerms,
  day: Day,
  charge: Charge,
  sharers: readonly Sharer[],
  otherCostsCents = 0,
): Division {
  const commissionCents = commissionOn(charge);
  const expensesCents = otherCostsCents + expensesOf(sharers);
  const sharedCents = charge.chargeCents - commissionCents - expensesCents;
  if (sharedCents < 0) throw invalid({ chargeCents: 'expenses_exceed_charge' });
  if (!sharers.some(({ share }) => share > 0)) throw invalid({ 'lines.0.share': 'no_shares' });
  const rebates = commissionRebates(charge, sharers);
  const amounts = allocate(
    sharedCents,
    sharers.map(({ share }) => share),
  ).map((cents, index) => Math.max(0, cents + (rebates[index] ?? 0)));
  const shares = sharers.map((sharer, index) =>
    solveShare(terms, day, sharer, amounts[index] ?? 0, `lines.${index}.share`),
  );
  return {
    commissionCents: commissionCents + sharedCents - sum(amounts),
    expensesCents,
    sharedCents: sum(amounts),
    shares,
  };
}
