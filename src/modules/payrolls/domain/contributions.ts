/** Social Security on one payslip. Articles are those of the yearly contribution order (Orden PJC/297/2026). */
import type { EmploymentType, PayTerms, RateTable } from '@modules/rate-tables';
import { isTemporary, type ContributionGroup } from '@modules/users';
import { fractionOf, percentOf } from '@platform/domain/money';
import type { Cents } from '@platform/domain/numbers';

/** Everything but the amount that a payslip depends on. */
export interface Work {
  contractType: EmploymentType;
  contributionGroup: ContributionGroup;
  days: number;
  irpfRate: number;
  /** The contract lasts 30 days or more, or is of a kind that art. 28 leaves out. */
  surchargeExempt?: boolean;
  /** What the person's contracts and other payslips show: the job is long, or is surcharged on another payslip. */
  surchargeRelief?: 'long_job' | 'elsewhere';
  /** It adds to pay for the same days, which has borne their minimum base and their surcharge. */
  isSupplement?: boolean;
}

export type Rates = Pick<PayTerms, 'accidentRate' | 'fogasaExemption'> & { table: RateTable };

export type Concept =
  'common' | 'equity' | 'unemployment' | 'training' | 'fogasa' | 'accidents' | 'solidarity' | 'surcharge';

/** The surcharge is a fixed amount: its base and rates are zero. */
export interface Contribution {
  concept: Concept;
  baseCents: Cents;
  workerRate: number;
  workerCents: Cents;
  employerRate: number;
  employerCents: Cents;
}

export const MONTH_DAYS = 30;
const FIRST_DAILY_GROUP = 8;

/** Groups 1 to 7 contribute by months of 30 days; the others, and artists, by the day. */
const daysCounted = ({ contractType, contributionGroup, days }: Work): number =>
  contractType === 'artistic' || Number(contributionGroup) >= FIRST_DAILY_GROUP
    ? days
    : Math.min(days, MONTH_DAYS);

const forDays = (monthlyCents: Cents, work: Work): number =>
  fractionOf(monthlyCents, daysCounted(work), MONTH_DAYS);

/** Art. 17 does not say that an artist's cap shrinks with the days worked, so it stays the month's. */
const capOf = (work: Work, table: RateTable): number =>
  work.contractType === 'artistic' ? table.maximumBaseCents : forDays(table.maximumBaseCents, work);

/** Art. 11: the band is chosen by the average pay of a day. */
function artistsCeiling(grossCents: Cents, days: number, table: RateTable): number {
  const band = ([1, 2, 3] as const).find((each) => grossCents <= table[`band${each}LimitCents`] * days) ?? 4;
  return table[`band${band}BaseCents`] * days;
}

const floorOf = (monthlyCents: Cents, work: Work): number =>
  work.isSupplement ? 0 : forDays(monthlyCents, work);

export function minimumBase(work: Work, table: RateTable): number {
  const group = (['1', '2', '3'] as const).find((each) => each === work.contributionGroup);
  return floorOf(group ? table[`group${group}MinimumCents`] : table.minimumBaseCents, work);
}

/** The two bases differ only in their floor: the group's for common contingencies, the general one for the rest. */
export function basesOf(
  grossCents: Cents,
  work: Work,
  table: RateTable,
): { common: number; professional: number } {
  if (grossCents === 0) return { common: 0, professional: 0 };
  const counted =
    work.contractType === 'artistic'
      ? Math.min(grossCents, artistsCeiling(grossCents, work.days, table))
      : grossCents;
  const from = (floor: number): number => Math.min(Math.max(counted, floor), capOf(work, table));
  return {
    common: from(minimumBase(work, table)),
    professional: from(floorOf(table.minimumBaseCents, work)),
  };
}

export const charged = (
  concept: Concept,
  baseCents: Cents,
  employerRate: number,
  workerRate = 0,
): Contribution => ({
  concept,
  baseCents,
  workerRate,
  workerCents: percentOf(baseCents, workerRate),
  employerRate,
  employerCents: percentOf(baseCents, employerRate),
});

/** Art. 17: pay above the cap, in slices that end at 110% and 150% of it. */
export function solidarity(grossCents: Cents, work: Work, table: RateTable): Contribution[] {
  const cap = capOf(work, table);
  const slice = (number: 1 | 2 | 3, from: number, to: number): Contribution =>
    charged(
      'solidarity',
      Math.max(0, Math.min(grossCents, to) - from),
      table[`solidarity${number}EmployerRate`],
      table[`solidarity${number}WorkerRate`],
    );
  const [second, third] = [percentOf(cap, 110), percentOf(cap, 150)];
  return [slice(1, cap, second), slice(2, second, third), slice(3, third, grossCents)];
}

/** Each is rounded on its own. Those that come to nothing are left out. */
export function contributionsOn(grossCents: Cents, work: Work, rates: Rates): Contribution[] {
  if (grossCents === 0) return [];
  const { table, accidentRate, fogasaExemption } = rates;
  const { common, professional } = basesOf(grossCents, work, table);
  const term = isTemporary(work.contractType) ? 'temporary' : 'permanent';
  const outsideFogasa =
    fogasaExemption === 'everyone' || (fogasaExemption === 'members' && work.contractType === 'member');
  const isShort = work.contractType === 'fixed_term' && work.days < MONTH_DAYS && !work.surchargeExempt;
  return [
    charged('common', common, table.commonEmployerRate, table.commonWorkerRate),
    charged('equity', common, table.equityEmployerRate, table.equityWorkerRate),
    charged('unemployment', professional, table[`${term}EmployerRate`], table[`${term}WorkerRate`]),
    charged('training', professional, table.trainingEmployerRate, table.trainingWorkerRate),
    charged('fogasa', professional, outsideFogasa ? 0 : table.fogasaRate),
    charged('accidents', professional, accidentRate),
    ...solidarity(grossCents, work, table),
    {
      ...charged('surcharge', 0, 0),
      employerCents: isShort && !work.surchargeRelief && !work.isSupplement ? table.surchargeCents : 0,
    },
  ].filter(({ workerCents, employerCents }) => workerCents + employerCents > 0);
}
