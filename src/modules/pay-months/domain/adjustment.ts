import {
  basesOf,
  charged,
  contributionsOn,
  largestGrossWithin,
  payrolls,
  solidarity,
  type Contribution,
  type Rates,
  type Work,
} from '@modules/payrolls';
import { tableOn, type PayTerms } from '@modules/rate-tables';
import { fractionOf, percentOf } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Row } from '@platform/domain/resource';

type Payslip = Row<typeof payrolls>;

/** Twelve days' pay for each year of service (RD 1435/1985, art. 10.2, and RD 607/2026 after it). */
const SEVERANCE_DAYS = 12;

/** These two contribute on the common base, and the rest on the professional one. */
const ON_COMMON_BASE = ['common', 'equity'];

export type Adjustment = Record<
  | 'grossCents'
  | 'severanceCents'
  | 'workerContributionsCents'
  | 'employerContributionsCents'
  | 'irpfCents'
  | 'netCents'
  | 'companyCostCents',
  Cents
>;

const totalOf = (payslips: Payslip[], name: keyof Adjustment): Cents =>
  sum(payslips.map((payslip) => payslip[name] ?? 0));
const sideOf = (contributions: Contribution[], side: 'workerCents' | 'employerCents'): Cents =>
  sum(contributions.map((each) => each[side]));

const workOf = (job: Payslip): Work => ({
  contractType: job.contractType,
  contributionGroup: job.contributionGroup ?? '1',
  days: job.days ?? 1,
  irpfRate: job.irpfRate ?? 0,
  surchargeExempt: !job.breakdown?.contributions.some(({ concept }) => concept === 'surcharge'),
  // A settlement calculates from the gross only when it pays expenses alone.
  isSupplement: job.settlementId !== null && job.method === 'from_gross',
});

/** What a person's earlier jobs of the month have earned, and have used of its maximum base. */
type Used = Record<'grossCents' | 'common' | 'professional', Cents>;

interface Due {
  grossCents: Cents;
  contributions: Contribution[];
}

/** A job contributes on what is left of the maximum, and bears the solidarity contribution that it adds to the month's. */
function contributionsAfter(used: Used, grossCents: Cents, work: Work, rates: Rates): Contribution[] {
  const { table } = rates;
  const capped = contributionsOn(grossCents, work, rates).flatMap((each) => {
    if (each.concept === 'solidarity') return [];
    if (each.concept === 'surcharge') return each;
    const left =
      table.maximumBaseCents - used[ON_COMMON_BASE.includes(each.concept) ? 'common' : 'professional'];
    const baseCents = Math.max(0, Math.min(each.baseCents, left));
    return charged(each.concept, baseCents, each.employerRate, each.workerRate);
  });
  const wholeMonth = { ...work, contractType: 'artistic' } as const;
  const before = solidarity(used.grossCents, wholeMonth, table);
  const added = solidarity(used.grossCents + grossCents, wholeMonth, table).map((slice, index) => ({
    ...slice,
    baseCents: slice.baseCents - (before[index]?.baseCents ?? 0),
    workerCents: slice.workerCents - (before[index]?.workerCents ?? 0),
    employerCents: slice.employerCents - (before[index]?.employerCents ?? 0),
  }));
  return [...capped, ...added];
}

/** A job that was paid from a share is solved from it again, as a different gross contributes differently too. */
function solveAgain(job: Payslip, dueOn: (grossCents: Cents) => Contribution[]): Due {
  const booked = { grossCents: job.grossCents ?? 0, contributions: dueOn(job.grossCents ?? 0) };
  const isSameCost = sideOf(booked.contributions, 'employerCents') === job.employerContributionsCents;
  if (job.budgetCents === null || isSameCost) return booked;
  const grossCents = largestGrossWithin(job.budgetCents - job.exemptCents, dueOn);
  return { grossCents, contributions: dueOn(grossCents) };
}

/** Each job at today's rates for its day, and under one maximum base for the month. */
function dueByJob(jobs: Payslip[], terms: PayTerms): Due[] {
  const used: Used = { grossCents: 0, common: 0, professional: 0 };
  const monthCents = totalOf(jobs, 'grossCents');
  return jobs.map((job) => {
    const work = workOf(job);
    const rates = { ...terms, table: tableOn(terms, job.periodEnd ?? job.date, 'date') };
    if (jobs.length === 1 || monthCents <= rates.table.maximumBaseCents)
      return solveAgain(job, (gross) => contributionsOn(gross, work, rates));
    const due = solveAgain(job, (gross) => contributionsAfter(used, gross, work, rates));
    const bases = basesOf(due.grossCents, work, rates.table);
    used.grossCents += due.grossCents;
    used.common += bases.common;
    used.professional += bases.professional;
    return due;
  });
}

/**
 * What one person's month differs by from its calculated payslips and earlier adjustments, if anything.
 * Where the employer's contributions came out of their share, a difference in those is theirs too, as gross pay.
 */
export function adjustmentFor(payslips: Payslip[], terms: PayTerms): Adjustment | undefined {
  const jobs = payslips.filter(({ breakdown }) => breakdown);
  const earlier = payslips.filter(({ isAdjustment }) => isAdjustment);
  const due = dueByJob(jobs, terms);
  const contributions = due.flatMap((job) => job.contributions);
  const compensated = jobs.filter(
    (job) =>
      job.contractType === 'artistic' &&
      terms.severanceFrom &&
      (job.periodEnd ?? job.date) >= terms.severanceFrom,
  );
  const severanceCents = fractionOf(
    sum(compensated.map((job) => (job.grossCents ?? 0) - job.taxableCents)),
    SEVERANCE_DAYS,
    365,
  );
  const booked = [...jobs, ...earlier];

  const grossCents = sum(due.map((job) => job.grossCents)) + severanceCents - totalOf(booked, 'grossCents');
  const workerContributionsCents =
    sideOf(contributions, 'workerCents') - totalOf(booked, 'workerContributionsCents');
  const employerContributionsCents =
    sideOf(contributions, 'employerCents') - totalOf(booked, 'employerContributionsCents');
  if (!grossCents && !workerContributionsCents && !employerContributionsCents) return undefined;
  const irpfCents = percentOf(grossCents, (jobs.at(-1) ?? earlier.at(-1))?.irpfRate ?? 0);
  return {
    grossCents,
    workerContributionsCents,
    employerContributionsCents,
    irpfCents,
    severanceCents: severanceCents - totalOf(earlier, 'severanceCents'),
    netCents: grossCents - workerContributionsCents - irpfCents,
    companyCostCents: grossCents + employerContributionsCents,
  };
}

/** For the monthly payslip: its jobs with the bases and contributions that their adjustments have brought them to. */
export function withFinalContributions(payslips: Payslip[], terms: PayTerms): Payslip[] {
  if (!payslips.some(({ isAdjustment }) => isAdjustment) || adjustmentFor(payslips, terms)) return payslips;
  const jobs = payslips.filter(({ breakdown }) => breakdown);
  const due = dueByJob(jobs, terms);
  return payslips.map((payslip) => {
    const { breakdown, isAdjustment } = payslip;
    if (isAdjustment) return { ...payslip, workerContributionsCents: 0, employerContributionsCents: 0 };
    const contributions = due[jobs.indexOf(payslip)]?.contributions ?? [];
    return { ...payslip, breakdown: breakdown && { ...breakdown, contributions } };
  });
}
