import { isOutdated, isProvisional, tableOn, type PayTerms } from '@modules/rate-tables';
import { isTemporary } from '@modules/users';
import type { Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import { percentOf } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import {
  basesOf,
  contributionsOn,
  minimumBase,
  type Contribution,
  type Rates,
  type Work,
} from './contributions';

/** For artists and for contracts under a year (IRPF regulation, art. 86.2). */
export const MINIMUM_IRPF_RATE = 2;

/** For a day's work under a contract of up to 120 days: RD 126/2026 and RD 1013/2026. */
const DAILY_MINIMUM_WAGES = [
  ['2027-01-01', 60_88],
  ['2026-01-01', 57_82],
] as const;

export type Notice =
  | 'rates_provisional'
  | 'below_minimum_wage'
  | 'rates_outdated'
  | 'irpf_below_minimum'
  | 'pay_below_minimum_base'
  | 'surcharge_elsewhere';

/** The rates as they were applied, which a payslip keeps. */
export interface Breakdown {
  ratesFrom: Day;
  ratesSource: string;
  contributions: Contribution[];
  notices: Notice[];
}

/** Before any exempt expenses. */
export interface Pay {
  grossCents: Cents;
  netCents: Cents;
  companyCostCents: Cents;
  /** What remains of a company cost that no gross pay uses up. */
  leftoverCents: Cents;
  contributionBaseCents: Cents;
  workerContributionsCents: Cents;
  employerContributionsCents: Cents;
  irpfCents: Cents;
  breakdown: Breakdown;
}

export type Amount = { grossCents: Cents } | { companyCostCents: Cents };

const employerShare = (contributions: Contribution[]): number =>
  sum(contributions.map(({ employerCents }) => employerCents));

/** Cost rises with gross pay, but in jumps at the edges of the artists' bands, so it is searched for and not divided. */
export function largestGrossWithin(costCents: Cents, dueOn: (grossCents: Cents) => Contribution[]): Cents {
  let [fits, exceeds] = [0, costCents + 1];
  while (exceeds - fits > 1) {
    const gross = Math.floor((fits + exceeds) / 2);
    if (gross + employerShare(dueOn(gross)) <= costCents) fits = gross;
    else exceeds = gross;
  }
  return fits;
}

function noticesOn(grossCents: Cents, work: Work, { table }: Rates, day: Day): Notice[] {
  const [, minimumWage = 0] = DAILY_MINIMUM_WAGES.find(([from]) => from <= day) ?? [];
  // A fixed-term payslip's days include its weekends, unless it is for less than a week.
  const isByTheDay =
    work.contractType === 'artistic' || (work.contractType === 'fixed_term' && work.days <= 5);
  const applies: Record<Notice, boolean> = {
    rates_provisional: isProvisional(table) && !isOutdated(table, day),
    below_minimum_wage:
      isByTheDay && !work.isSupplement && grossCents > 0 && grossCents < minimumWage * work.days,
    rates_outdated: isOutdated(table, day),
    irpf_below_minimum: isTemporary(work.contractType) && work.irpfRate < MINIMUM_IRPF_RATE,
    pay_below_minimum_base: grossCents > 0 && grossCents < minimumBase(work, table),
    surcharge_elsewhere: work.surchargeRelief === 'elsewhere' && !work.surchargeExempt && !work.isSupplement,
  };
  return (Object.keys(applies) as Notice[]).filter((notice) => applies[notice]);
}

/** The fields of the caller's form beside which a refusal is shown. */
export interface Blame {
  day: string;
  amount: string;
}

/** One payslip, from its gross pay or back from its cost, at the rates in force on `day`. */
export function calculatePay(terms: PayTerms, day: Day, work: Work, amount: Amount, blame: Blame): Pay {
  const rates = { ...terms, table: tableOn(terms, day, blame.day) };
  const budget = 'companyCostCents' in amount ? amount.companyCostCents : undefined;
  const grossCents =
    'grossCents' in amount
      ? amount.grossCents
      : largestGrossWithin(amount.companyCostCents, (gross) => contributionsOn(gross, work, rates));
  const contributions = contributionsOn(grossCents, work, rates);
  const workerContributionsCents = sum(contributions.map(({ workerCents }) => workerCents));
  const employerContributionsCents = employerShare(contributions);
  const irpfCents = percentOf(grossCents, work.irpfRate);
  const netCents = grossCents - workerContributionsCents - irpfCents;
  const companyCostCents = grossCents + employerContributionsCents;
  if (netCents < 0 || (budget && !grossCents)) throw invalid({ [blame.amount]: 'pay_below_contributions' });
  return {
    grossCents,
    netCents,
    companyCostCents,
    leftoverCents: (budget ?? companyCostCents) - companyCostCents,
    contributionBaseCents: basesOf(grossCents, work, rates.table).common,
    workerContributionsCents,
    employerContributionsCents,
    irpfCents,
    breakdown: {
      ratesFrom: rates.table.validFrom,
      ratesSource: rates.table.source,
      contributions,
      notices: noticesOn(grossCents, work, rates, day),
    },
  };
}

/** Exempt expenses are neither taxed nor contributed on: they go straight to the net and to the cost. */
export const withExpenses = (pay: Pay, exemptCents: Cents): Pay => ({
  ...pay,
  netCents: pay.netCents + exemptCents,
  companyCostCents: pay.companyCostCents + exemptCents,
});
