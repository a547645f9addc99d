import { paidParts, payrolls, type PaidPart } from '@modules/payrolls';
import type { Month } from '@platform/domain/months';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Row } from '@platform/domain/resource';

export const MONTHS_PATH = `${payrolls.path}/months`;
export const OWN_PAY_PATH = '/profile/pay';

export const SUMMED = [
  'grossCents',
  'exemptCents',
  'workerContributionsCents',
  'employerContributionsCents',
  'irpfCents',
  'netCents',
] as const;

export type PayTotals = Record<(typeof SUMMED)[number] | 'days' | 'unpaidCents', number>;

/** When its money went, which may not be when its withholding arose. */
export const paymentsOf = (payslip: Row<typeof payrolls>): PaidPart[] =>
  paidParts({ ...payslip, advancedOn: null });

export function payTotals(payslips: Row<typeof payrolls>[]): PayTotals {
  const total = (name: (typeof SUMMED)[number] | 'days'): number =>
    sum(payslips.map((payslip) => payslip[name] ?? 0));
  const unpaid = payslips.filter(({ status }) => status === 'approved');
  const netOf = (rows: { netCents: Cents | null }[]): Cents => sum(rows.map(({ netCents }) => netCents ?? 0));
  return {
    ...(Object.fromEntries(SUMMED.map((name) => [name, total(name)])) as Record<
      (typeof SUMMED)[number],
      Cents
    >),
    days: total('days'),
    unpaidCents: netOf(unpaid) - netOf(unpaid.flatMap(paymentsOf)),
  };
}

export interface PayMonth {
  month: Month;
  closedAt: string | null;
  unsettledJobs: number;
  drafts: number;
  /** Closed months that a late job or new rates have left to adjust, along with this one. */
  earlierToAdjust: Month[];
  totals: PayTotals;
  /** `adjustmentCents` is the net of the adjustment that is still to be made, if one is. */
  people: (PayTotals & {
    userId: number;
    name: string;
    lastGrossCents: Cents;
    adjustmentCents: Cents | null;
  })[];
}

export interface PayYear {
  year: number;
  name: string;
  months: (PayTotals & { month: Month; daysRegistered: number })[];
}
