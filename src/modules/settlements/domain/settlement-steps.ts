/** A settlement as worded lists of amounts, so that the screen and the PDF show the same steps. */
import type { TFunction } from 'i18next';
import { addedUp, basisOf, step, total, type Step } from '@modules/payrolls';
import type { Values } from '@platform/domain/fields';
import type { Reader } from '@platform/domain/format-value';
import { percentOf } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import type { settlements } from '../resource';
import type { Charge } from './settlement';

type Settlement = Values<typeof settlements.fields>;
export type SettlementLine = Settlement['lines'][number];

const fieldOf = (t: TFunction, name: string): string => t([`settlements.fields.${name}`, `fields.${name}`]);

const sourceOf = (t: TFunction, chargeCents: Cents, fundedCents = 0): Step =>
  fundedCents
    ? { label: fieldOf(t, 'fundedCents'), cents: fundedCents }
    : { label: fieldOf(t, 'chargeCents'), cents: chargeCents };

/** From the charge, or what the organisation puts in for lack of one, down to what is shared. */
export function chargeSteps(
  reader: Reader,
  figures: Pick<Settlement, keyof Charge | 'commissionCents' | 'expensesCents'> & { fundedCents?: Cents },
): Step[] {
  const { t } = reader;
  const { chargeCents, commissionCents, expensesCents } = figures;
  const rate = figures.commissionRate ?? 0;
  const minimum = Math.min(chargeCents, figures.minimumCommissionCents ?? 0);
  const otherBasis =
    commissionCents === minimum ? fieldOf(t, 'minimumCommissionCents') : t('settlements.ownRates');
  const basis =
    commissionCents === percentOf(chargeCents, rate) ? basisOf(reader, rate, chargeCents) : otherBasis;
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
    ...step(fieldOf(t, 'fundCents'), settlement.fundCents),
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
    fundCents,
  }: {
    fundCents?: Cents;
    trips: { totalCents: Cents; labels?: Record<string, string> }[];
    costs: Settlement['costs'];
  },
): Step[] =>
  addedUp(fieldOf(t, 'expensesCents'), [
    ...trips.flatMap(({ labels, totalCents }) => step(labels?.tripId ?? '', totalCents)),
    ...costs.flatMap(({ description, amountCents }) => step(description, amountCents)),
    ...step(fieldOf(t, 'fundCents'), fundCents),
  ]);

/** The columns that a table of these lines needs: one that is zero for everyone only takes up room. */
export const usedAmounts = (lines: readonly LineFigures[]): LineAmount[] =>
  LINE_AMOUNTS.filter((name) => name === 'shareCents' || name === 'netCents' || sumOf(lines, name) > 0);
