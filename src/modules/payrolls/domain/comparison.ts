import type { Cents } from '@platform/domain/numbers';

export const COMPARED = [
  'grossCents',
  'exemptCents',
  'workerContributionsCents',
  'irpfCents',
  'netCents',
  'employerContributionsCents',
  'companyCostCents',
] as const;

/** The bureau's payslip beside the `count` of ours that it replaces. */
export interface Comparison {
  count: number;
  lines: { name: (typeof COMPARED)[number]; oursCents: Cents; theirsCents: Cents }[];
}
