/** A payslip as worded lists of amounts, so that the screen and the PDF show the same steps. */
import type { Values } from '@platform/domain/fields';
import type { Reader } from '@platform/domain/format-value';
import { formatMoney, formatPercent, sum, type Cents } from '@platform/domain/numbers';
import type { payrolls } from '../resource';
import type { Pay } from './payslip';

export interface Step {
  label: string;
  /** How the amount comes about, such as `4.7% of €180.00`. */
  basis?: string;
  cents: Cents;
  /** The steps above add up to this one. */
  isTotal?: boolean;
}

type Payslip = Values<typeof payrolls.fields>;
export type PayFigures = Pick<Payslip, keyof Pay> &
  Partial<Pick<Payslip, 'irpfRate' | 'exemptCents' | 'taxableCents' | 'otherDeductionsCents'>>;

export const basisOf = ({ t, locale }: Reader, rate: number, baseCents: Cents): string =>
  t('payrolls.steps.basis', { rate: formatPercent(rate, locale), base: formatMoney(baseCents, locale) });

/** A step of zero says nothing, so it is left out. */
export const step = (label: string, cents?: Cents | null, basis?: string): Step[] =>
  cents ? [{ label, cents, basis }] : [];

export const total = (label: string, cents: Cents): Step => ({ label, cents, isTotal: true });

export const addedUp = (label: string, steps: Step[]): Step[] => [
  ...steps,
  total(label, sum(steps.map(({ cents }) => cents))),
];

function contributionSteps(reader: Reader, pay: PayFigures, side: 'worker' | 'employer'): Step[] {
  const { t } = reader;
  if (!pay.breakdown)
    return step(t(`payrolls.fields.${side}ContributionsCents`), pay[`${side}ContributionsCents`]);
  return pay.breakdown.contributions.flatMap((each) =>
    step(
      t(`payrolls.contributions.${each.concept}`),
      each[`${side}Cents`],
      each.baseCents ? basisOf(reader, each[`${side}Rate`], each.baseCents) : undefined,
    ),
  );
}

/** The blocks of the official payslip (Orden ESS/2098/2014). */
export function payslipSteps(
  reader: Reader,
  pay: PayFigures,
): Record<'earnings' | 'deductions' | 'employer', Step[]> {
  const { t } = reader;
  const grossCents = pay.grossCents ?? 0;
  const irpfBasis = pay.irpfRate ? basisOf(reader, pay.irpfRate, grossCents) : undefined;
  return {
    earnings: addedUp(t('payrolls.steps.totalEarned'), [
      ...step(t('payrolls.steps.wages'), grossCents - (pay.taxableCents ?? 0)),
      ...step(t('payrolls.fields.taxableCents'), pay.taxableCents),
      ...step(t('payrolls.fields.exemptCents'), pay.exemptCents),
    ]),
    deductions: addedUp(t('payrolls.steps.totalDeducted'), [
      ...contributionSteps(reader, pay, 'worker'),
      ...step(t('payrolls.fields.irpfCents'), pay.irpfCents, irpfBasis),
      ...step(t('payrolls.fields.otherDeductionsCents'), pay.otherDeductionsCents),
    ]),
    employer: addedUp(t('payrolls.steps.totalEmployer'), contributionSteps(reader, pay, 'employer')),
  };
}
