/** A payslip as worded lists of amounts, so that the screen and the PDF show the same steps. */
import { ARTISTS_DECREE_FROM } from '@modules/users';
import type { Values } from '@platform/domain/fields';
import type { Reader } from '@platform/domain/format-value';
import { groupBy } from '@platform/domain/group-by';
import { formatMoney, formatPercent, sum, type Cents } from '@platform/domain/numbers';
import type { payrolls } from '../resource';
import type { Pay } from './payslip';

interface Share {
  rate: number;
  baseCents: Cents;
}

export interface Step {
  label: string;
  /** How the amount comes about, such as `4.7% of €180.00`. */
  basis?: string;
  /** What `basis` words, where the amount is a percentage. */
  share?: Share;
  cents: Cents;
  /** The steps above add up to this one. */
  isTotal?: boolean;
}

type Payslip = Values<typeof payrolls.fields>;
export type PayFigures = Pick<Payslip, keyof Pay> &
  Partial<
    Pick<
      Payslip,
      | 'irpfRate'
      | 'exemptCents'
      | 'taxableCents'
      | 'otherDeductionsCents'
      | 'severanceCents'
      | 'contractType'
      | 'periodEnd'
      | 'days'
      | 'isAdjustment'
    >
  >;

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

const shareStep = (reader: Reader, label: string, cents?: Cents | null, share?: Share): Step[] =>
  step(label, cents, share && basisOf(reader, share.rate, share.baseCents)).map((each) => ({
    ...each,
    share,
  }));

/** Several payslips' steps of the same name and rate become one, on the sum of their bases. */
export function mergeSteps(reader: Reader, steps: Step[]): Step[] {
  const alike = groupBy(
    steps.filter(({ isTotal }) => !isTotal),
    ({ label, share }) => `${label} ${share?.rate}`,
  );
  return [...alike.values()].flatMap((own) => {
    const [{ label, share }] = own as [Step];
    const baseCents = sum(own.map((each) => each.share?.baseCents ?? 0));
    return shareStep(reader, label, sum(own.map(({ cents }) => cents)), share && { ...share, baseCents });
  });
}

function contributionSteps(reader: Reader, pay: PayFigures, side: 'worker' | 'employer'): Step[] {
  const { t } = reader;
  if (!pay.breakdown)
    return step(t(`payrolls.fields.${side}ContributionsCents`), pay[`${side}ContributionsCents`]);
  return pay.breakdown.contributions.flatMap((each) =>
    shareStep(
      reader,
      t(`payrolls.contributions.${each.concept}`),
      each[`${side}Cents`],
      each.baseCents ? { rate: each[`${side}Rate`], baseCents: each.baseCents } : undefined,
    ),
  );
}

/** Under RD 607/2026 an artist's payslip names the base salary and the time that it pays. */
function wageSteps({ t }: Reader, pay: PayFigures): Step[] {
  const cents = (pay.grossCents ?? 0) - (pay.taxableCents ?? 0) - (pay.severanceCents ?? 0);
  if (pay.contractType !== 'artistic' || pay.isAdjustment || (pay.periodEnd ?? '') < ARTISTS_DECREE_FROM)
    return step(t('payrolls.steps.wages'), cents);
  return step(
    t('payrolls.steps.baseSalary'),
    cents,
    t('payrolls.steps.daysWorked', { count: pay.days ?? 1 }),
  );
}

/** The blocks of the official payslip (Orden ESS/2098/2014). */
export function payslipSteps(
  reader: Reader,
  pay: PayFigures,
): Record<'earnings' | 'deductions' | 'employer', Step[]> {
  const { t } = reader;
  const grossCents = pay.grossCents ?? 0;
  const irpfShare = pay.irpfRate ? { rate: pay.irpfRate, baseCents: grossCents } : undefined;
  return {
    earnings: addedUp(t('payrolls.steps.totalEarned'), [
      ...wageSteps(reader, pay),
      ...step(t('payrolls.fields.severanceCents'), pay.severanceCents),
      ...step(t('payrolls.fields.taxableCents'), pay.taxableCents),
      ...step(t('payrolls.fields.exemptCents'), pay.exemptCents),
    ]),
    deductions: addedUp(t('payrolls.steps.totalDeducted'), [
      ...contributionSteps(reader, pay, 'worker'),
      ...shareStep(reader, t('payrolls.fields.irpfCents'), pay.irpfCents, irpfShare),
      ...step(t('payrolls.fields.otherDeductionsCents'), pay.otherDeductionsCents),
    ]),
    employer: addedUp(t('payrolls.steps.totalEmployer'), contributionSteps(reader, pay, 'employer')),
  };
}
