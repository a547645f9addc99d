/**
 * A withholding arises when the money is paid (IRPF regulation, art. 78.1). A payslip that takes the place of
 * paid ones was therefore paid in parts: theirs on their days, and the difference on its own.
 */
import type { Day } from '@platform/domain/dates';
import { sum, type Cents } from '@platform/domain/numbers';
import { isWithin, type Period } from '@platform/domain/quarters';

export const PAID_FIGURES = [
  'grossCents',
  'irpfCents',
  'workerContributionsCents',
  'exemptCents',
  'netCents',
] as const;
type Figure = (typeof PAID_FIGURES)[number];

/** An adviser's payslip may leave a figure unknown. */
type Figures = Record<Figure, Cents | null>;

export type PaidPart = Figures & { paidOn: Day };

type Paid = Figures & { paidOn: Day | null; advancedOn: Day | null; paidBefore: PaidPart[] | null };

const figuresBy = (valueOf: (name: Figure) => Cents | null): Figures =>
  Object.fromEntries(PAID_FIGURES.map((name) => [name, valueOf(name)])) as Figures;

const totalOf = (parts: PaidPart[], name: Figure): Cents => sum(parts.map((part) => part[name] ?? 0));

/** An earlier payment counts as far as the payslip's own figures bear it out. Any more was an advance. */
export function paidParts(payslip: Paid): PaidPart[] {
  const parts: PaidPart[] = [];
  const left = (name: Figure): Cents => (payslip[name] ?? 0) - totalOf(parts, name);
  for (const earlier of payslip.paidBefore ?? [])
    parts.push({ paidOn: earlier.paidOn, ...figuresBy((name) => Math.min(earlier[name] ?? 0, left(name))) });
  const paidOn = payslip.advancedOn ?? payslip.paidOn;
  const isCovered = parts.length > 0 && !PAID_FIGURES.some(left);
  return paidOn && !isCovered ? [...parts, { paidOn, ...figuresBy(left) }] : parts;
}

/** The payslip with only what it paid in the period, if it paid anything then. */
export function paidWithin<Payslip extends Paid>(payslip: Payslip, period: Period): Payslip[] {
  const parts = paidParts(payslip).filter(({ paidOn }) => isWithin(paidOn, period));
  const paidOn = parts.at(-1)?.paidOn;
  const figures = figuresBy((name) => (payslip[name] === null ? null : totalOf(parts, name)));
  return paidOn ? [{ ...payslip, ...figures, paidOn, advancedOn: null, paidBefore: null }] : [];
}
