import {
  basesOf,
  charged,
  contributionsOn,
  payrolls,
  solidarity,
  type Contribution,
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

/** What each job contributes at today's rates for its day, once earlier jobs have used up the month's maximum base. */
function contributionsByJob(jobs: Payslip[], terms: PayTerms): Contribution[][] {
  const used = { common: 0, professional: 0 };
  let earnedCents = 0;
  const monthCents = totalOf(jobs, 'grossCents');
  return jobs.map((job) => {
    const table = tableOn(terms, job.periodEnd ?? job.date, 'date');
    const own = contributionsOn(job.grossCents ?? 0, workOf(job), { ...terms, table });
    if (jobs.length === 1 || monthCents <= table.maximumBaseCents) return own;
    const bases = basesOf(job.grossCents ?? 0, workOf(job), table);
    for (const name of ['common', 'professional'] as const) {
      bases[name] = Math.max(0, Math.min(bases[name], table.maximumBaseCents - used[name]));
      used[name] += bases[name];
    }
    const capped = own.flatMap((each) => {
      if (each.concept === 'solidarity') return [];
      const base = ON_COMMON_BASE.includes(each.concept) ? bases.common : bases.professional;
      return each.concept === 'surcharge'
        ? each
        : charged(each.concept, base, each.employerRate, each.workerRate);
    });
    // A job bears the solidarity contribution that it adds to the month's.
    const wholeMonth = { ...workOf(job), contractType: 'artistic' } as const;
    const before = solidarity(earnedCents, wholeMonth, table);
    earnedCents += job.grossCents ?? 0;
    const added = solidarity(earnedCents, wholeMonth, table).map((slice, index) => ({
      ...slice,
      workerCents: slice.workerCents - (before[index]?.workerCents ?? 0),
      employerCents: slice.employerCents - (before[index]?.employerCents ?? 0),
    }));
    return [...capped, ...added];
  });
}

/**
 * What one person's month differs by from its calculated payslips and earlier adjustments, if anything.
 * Where the employer's contributions came out of their share, a difference in those is theirs too, as gross pay.
 */
export function adjustmentFor(payslips: Payslip[], terms: PayTerms): Adjustment | undefined {
  const jobs = payslips.filter(({ breakdown }) => breakdown);
  const earlier = payslips.filter(({ isAdjustment }) => isAdjustment);
  const due = contributionsByJob(jobs, terms);
  const returnedCents = sum(
    jobs.map((job, index) =>
      job.method === 'from_cost'
        ? job.employerContributionsCents - sideOf(due[index] ?? [], 'employerCents')
        : 0,
    ),
  );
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

  const grossCents = returnedCents + severanceCents - totalOf(earlier, 'grossCents');
  const workerContributionsCents =
    sideOf(due.flat(), 'workerCents') - totalOf(booked, 'workerContributionsCents');
  const employerContributionsCents =
    sideOf(due.flat(), 'employerCents') - totalOf(booked, 'employerContributionsCents');
  if (!grossCents && !workerContributionsCents && !employerContributionsCents) return undefined;
  const irpfCents = percentOf(grossCents, (jobs.at(-1) ?? earlier.at(-1))?.irpfRate ?? 0);
  return {
    ...{ grossCents, workerContributionsCents, employerContributionsCents, irpfCents },
    severanceCents: severanceCents - totalOf(earlier, 'severanceCents'),
    netCents: grossCents - workerContributionsCents - irpfCents,
    companyCostCents: grossCents + employerContributionsCents,
  };
}
