/** Telling a payslip made twice from two jobs of one person. */
import type { Values } from '@platform/domain/fields';
import { fold } from '@platform/domain/text';
import type { payrolls } from '../resource';
import { periodOf } from './period';

type Payslip = Values<typeof payrolls.fields>;

function overlap(a: Payslip, b: Payslip): boolean {
  const [first, second] = [periodOf(a), periodOf(b)];
  return first.periodStart <= second.periodEnd && second.periodStart <= first.periodEnd;
}

/** Wages pay for the days themselves. An artist's fee or a settlement's share pays for one job among several. */
const isWage = ({ contractType, settlementId }: Payslip): boolean =>
  contractType !== 'artistic' && !settlementId;

export type Job = Pick<Payslip, 'bookingId' | 'concept'>;

export function areOtherJobs(a: Job, b: Job): boolean {
  if (a.bookingId && b.bookingId) return a.bookingId !== b.bookingId;
  return Boolean(a.concept && b.concept && fold(a.concept) !== fold(b.concept));
}

/** Whatever the amounts, which a correction changes. */
export const mayBeSameWork = (a: Payslip, b: Payslip): boolean =>
  a.professionalId === b.professionalId &&
  !a.isAdjustment &&
  !b.isAdjustment &&
  overlap(a, b) &&
  ((isWage(a) && isWage(b)) || !areOtherJobs(a, b));

/** Two wages for the same days, or the same amounts for what nothing shows to be another job. */
export const paySameWork = (a: Payslip, b: Payslip): boolean =>
  ((isWage(a) && isWage(b)) || (a.grossCents === b.grossCents && a.exemptCents === b.exemptCents)) &&
  mayBeSameWork(a, b);
