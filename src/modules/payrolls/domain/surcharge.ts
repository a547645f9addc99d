/** A fixed-term contract of under 30 days bears one surcharge, at its end (Orden PJC/297/2026, art. 28.1). */
import { addDays, daysBetween, type Day } from '@platform/domain/dates';
import { MONTH_DAYS } from './contributions';
import { lastOfMonth } from './period';
import { areOtherJobs, type Job } from './same-work';

type Span = { periodStart: Day; periodEnd: Day };

/** The days that one payslip pays. */
export type Stretch = Span & Job;

/** `open` is a draft, which will follow this decision. The other two are settled. */
export type OtherStretch = Stretch & { surcharge: 'borne' | 'not_borne' | 'open' };

const overlap = (a: Span, b: Span): boolean => a.periodStart <= b.periodEnd && b.periodStart <= a.periodEnd;

/** A month's end splits a job whatever its payslips are called. */
function continues(first: Stretch, second: Stretch): boolean {
  if (addDays(first.periodEnd, 1) !== second.periodStart) return false;
  const isSplit = first.periodEnd === lastOfMonth(first.periodEnd) && !(first.bookingId && second.bookingId);
  return isSplit || !areOtherJobs(first, second);
}

/** With no contract on record, the job is the run of payslips that follow each other without a gap. */
function runAround(own: Stretch, others: readonly OtherStretch[]): OtherStretch[] {
  const run = new Set<Stretch>([own]);
  for (const known of run)
    for (const other of others) if (continues(known, other) || continues(other, known)) run.add(other);
  return others.filter((other) => run.has(other));
}

/**
 * Why these days bear no surcharge, if they do not: their job is long, or another of its payslips bears it.
 * `others` are the person's other fixed-term payslips, and `contracts` their fixed-term contracts.
 */
export function surchargeRelief(
  own: Stretch,
  others: readonly OtherStretch[],
  contracts: readonly Span[],
  { isPaidByMonth }: { isPaidByMonth: boolean },
): 'long_job' | 'elsewhere' | undefined {
  const contract = contracts.find((each) => overlap(each, { ...own, periodStart: own.periodEnd }));
  const uncontracted = others.filter((other) => !contracts.some((each) => overlap(each, other)));
  const job = contract ? others.filter((other) => overlap(contract, other)) : runAround(own, uncontracted);
  const days = (contract ? [contract] : [own, ...job])
    .flatMap((each) => [each.periodStart, each.periodEnd])
    .sort();
  const [first = own.periodStart, last = own.periodEnd] = [days[0], days.at(-1)];
  if ((contract || job.length > 0) && daysBetween(first, last) + 1 >= MONTH_DAYS) return 'long_job';

  const later = job.filter(({ periodEnd }) => periodEnd > own.periodEnd);
  const awaitsPayslip = isPaidByMonth && later.length === 0 && last > lastOfMonth(own.periodEnd);
  const isElsewhere =
    awaitsPayslip ||
    job.some(({ surcharge }) => surcharge === 'borne') ||
    later.some(({ surcharge }) => surcharge === 'open');
  return isElsewhere ? 'elsewhere' : undefined;
}
