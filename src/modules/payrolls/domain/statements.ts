/** Payslips and settlements as worded lists of amounts, so that the screen and the PDF show the same steps. */
import type { TFunction } from 'i18next';
import type { Values } from '@platform/domain/fields';
import type { Reader } from '@platform/domain/format-value';
import { formatMoney, formatPercent, sum } from '@platform/domain/numbers';
import type { payrolls } from '../resource';
import type { settlements } from '@modules/settlements/resource';
import type { Pay } from './payslip';
import type { Charge } from '@modules/settlements/domain/settlement';
import { percentOf } from '@platform/domain/money';

export interface Step {
  label: string;
  /** How the amount comes about, such as `4.7% of €180.00`. */
  basis?: string;
  cents: number;
  /** The steps above add up to this one. */
  isTotal?: boolean;
}

type Payslip = Values<typeof payrolls.fields>;
type Settlement = Values<typeof settlements.fields>;
export type SettlementLine = Settlement['lines'][number];

export type PayFigures = Pick<Payslip, keyof Pay> &
  Partial<Pick<Payslip, 'irpfRate' | 'exemptCents' | 'taxableCents' | 'otherDeductionsCents'>>;

const basisOf = ({ t, locale }: Reader, rate: number, baseCents: number): string =>
  t('payrolls.steps.basis', { rate: formatPercent(rate, locale), base: formatMoney(baseCents, locale) });

/** A step of zero says nothing, so it is left out. */
const step = (label: string, cents?: number | null, basis?: string): Step[] =>
  cents ? [{ label, cents, basis }] : [];

const total = (label: string, cents: number): Step => ({ label, cents, isTotal: true });

const addedUp = (label: string, steps: Step[]): Step[] => [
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

const fieldOf = (t: TFunction, name: string): string => t([`settlements.fields.${name}`, `fields.${name}`]);

const sourceOf = (t: TFunction, chargeCents: number, fundedCents = 0): Step =>
  fundedCents
    ? { label: fieldOf(t, 'fundedCents'), cents: fundedCents }
    : { label: fieldOf(t, 'chargeCents'), cents: chargeCents };

/** From the charge, or what the organisation puts in for lack of one, down to what is shared. */
export function chargeSteps(
  reader: Reader,
  figures: Pick<Settlement, keyof Charge | 'commissionCents' | 'expensesCents'> & { fundedCents?: number },
): Step[] {
  const { t } = reader;
  const { chargeCents, commissionCents, expensesCents } = figures;
  const rate = figures.commissionRate ?? 0;
  const isMinimum = commissionCents !== percentOf(chargeCents, rate);
  const basis = isMinimum ? fieldOf(t, 'minimumCommissionCents') : basisOf(reader, rate, chargeCents);
  return addedUp(fieldOf(t, 'sharedCents'), [
    sourceOf(t, chargeCents, figures.fundedCents),
    ...step(fieldOf(t, 'commissionCents'), -commissionCents, basis),
    ...step(fieldOf(t, 'expensesCents'), -expensesCents),
  ]);
}

/** A line's amounts, in the order in which they are worked out. */
export const LINE_AMOUNTS = [
  'shareCents',
  'taxableCents',
  'employerContributionsCents',
  'leftoverCents',
  'grossCents',
  'workerContributionsCents',
  'irpfCents',
  'exemptCents',
  'netCents',
] as const;
type LineAmount = (typeof LINE_AMOUNTS)[number];
export type LineFigures = Pick<SettlementLine, LineAmount | 'contractType' | 'irpfRate'>;

/** From one person's share down to what they are paid. */
export function lineSteps(reader: Reader, line: LineFigures): Step[] {
  const { t } = reader;
  const plus = (name: LineAmount): Step[] => step(fieldOf(t, name), line[name]);
  const less = (name: LineAmount, basis?: string): Step[] => step(fieldOf(t, name), -line[name], basis);
  const share = [{ label: fieldOf(t, 'shareCents'), cents: line.shareCents }, ...plus('taxableCents')];
  if (line.contractType === 'freelance')
    return [...share, ...plus('exemptCents'), total(t('settlements.toInvoice'), line.netCents)];
  return [
    ...share,
    ...less('employerContributionsCents'),
    ...less('leftoverCents'),
    total(fieldOf(t, 'grossCents'), line.grossCents),
    ...less('workerContributionsCents'),
    ...less('irpfCents', basisOf(reader, line.irpfRate ?? 0, line.grossCents)),
    ...plus('exemptCents'),
    total(fieldOf(t, 'netCents'), line.netCents),
  ];
}

export const sumOf = (lines: readonly LineFigures[], name: LineAmount): number =>
  sum(lines.map((line) => line[name]));

/** Who gets the money in the end. It adds up to the charge, or to what the organisation put in. */
export function destinationSteps({ t }: Reader, settlement: Settlement): Step[] {
  const { lines, costs, commissionCents, chargeCents, fundedCents } = settlement;
  const employees = lines.filter(({ contractType }) => contractType !== 'freelance');
  const freelancers = lines.filter(({ contractType }) => contractType === 'freelance');
  return addedUp(sourceOf(t, chargeCents, fundedCents).label, [
    ...step(t('settlements.destinations.payslips'), sumOf(employees, 'netCents')),
    ...step(t('settlements.destinations.freelancers'), sumOf(freelancers, 'netCents')),
    ...step(
      t('settlements.destinations.socialSecurity'),
      sumOf(lines, 'employerContributionsCents') + sumOf(lines, 'workerContributionsCents'),
    ),
    ...step(fieldOf(t, 'irpfCents'), sumOf(lines, 'irpfCents')),
    ...step(fieldOf(t, 'costs'), sum(costs.map(({ amountCents }) => amountCents))),
    ...step(fieldOf(t, 'commissionCents'), commissionCents),
    ...step(fieldOf(t, 'leftoverCents'), sumOf(lines, 'leftoverCents')),
  ]);
}

/** Each trip and each other cost. */
export const expenseSteps = (
  { t }: Reader,
  {
    trips,
    costs,
  }: { trips: { totalCents: number; labels?: Record<string, string> }[]; costs: Settlement['costs'] },
): Step[] =>
  addedUp(fieldOf(t, 'expensesCents'), [
    ...trips.flatMap(({ labels, totalCents }) => step(labels?.tripId ?? '', totalCents)),
    ...costs.flatMap(({ description, amountCents }) => step(description, amountCents)),
  ]);

/** The columns that a table of these lines needs: one that is zero for everyone only takes up room. */
export const usedAmounts = (lines: readonly LineFigures[]): LineAmount[] =>
  LINE_AMOUNTS.filter((name) => name === 'shareCents' || name === 'netCents' || sumOf(lines, name) > 0);
