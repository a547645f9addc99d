/** The withholding rate on wages: IRPF regulation (RD 439/2007), arts. 80 to 87, with the tax agency's roundings. */
import type { Values } from '@platform/domain/fields';
import { fractionOf, percentOf } from '@platform/domain/money';
import { sum, type Cents } from '@platform/domain/numbers';
import { FORM_FIELDS, type AppliedRate } from '../resource';

type Form = Values<typeof FORM_FIELDS>;

export interface Earner extends Form {
  year: number;
  birthYear: number;
  annualGrossCents: Cents;
  annualContributionsCents: Cents;
  irregularReductionCents?: Cents | null;
  /** An artist, or on a contract of under a year. */
  temporary: boolean;
  specialRelationship?: boolean;
}

export interface Withholding {
  rate: number;
  annualCents: Cents;
  baseCents: Cents;
  minimumCents: Cents;
}

const SCALE = [
  [0, 19],
  [12_450_00, 24],
  [20_200_00, 30],
  [35_200_00, 37],
  [60_000_00, 45],
  [300_000_00, 47],
] as const;
const TOP_RATE = 47;
const CHILD_MINIMUMS = [2400_00, 2700_00, 4000_00, 4500_00];
const DISABILITY_MINIMUMS = { 33: 3000_00, '33_mobility': 6000_00, 65: 12_000_00 };
const DISABILITY_EXPENSES = { 33: 3500_00, '33_mobility': 7750_00, 65: 7750_00 };

/** Art. 81, by situation and then by no children, one, and more. A single parent has at least one. */
const EXEMPT_LIMITS = {
  1: [15_876_00, 17_644_00, 18_694_00],
  2: [17_197_00, 18_130_00, 19_262_00],
  3: [15_876_00, 16_342_00, 16_867_00],
};

/** Quotas are kept in ten-thousandths of a cent, so that nothing is rounded before the rate is cut. */
const FINE = 10_000;

const scale = (cents: Cents): number =>
  sum(
    SCALE.map(
      ([from, rate], index) =>
        Math.max(0, Math.min(cents, SCALE[index + 1]?.[0] ?? Infinity) - from) * rate * 100,
    ),
  );

function workReduction(netCents: Cents): Cents {
  if (netCents <= 14_852_00) return 7302_00;
  if (netCents <= 17_673_52) return fractionOf(7302_00 * 100 - 175 * (netCents - 14_852_00), 1, 100);
  return netCents < 19_747_50 ? fractionOf(2364_34 * 100 - 114 * (netCents - 17_673_52), 1, 100) : 0;
}

/** Those under 25, or with a disability, the oldest first. */
const childrenOf = ({ children, year }: Earner): Form['children'] =>
  children
    .filter(({ birthYear, disability }) => year - birthYear < 25 || disability)
    .sort((a, b) => a.birthYear - b.birthYear);

function baseOf(earner: Earner): Cents {
  const { annualGrossCents, annualContributionsCents, disability } = earner;
  const net = Math.max(
    0,
    annualGrossCents - (earner.irregularReductionCents ?? 0) - annualContributionsCents,
  );
  const expenses =
    2000_00 + (earner.movedForWork ? 2000_00 : 0) + (disability ? DISABILITY_EXPENSES[disability] : 0);
  const family = (childrenOf(earner).length > 2 ? 600_00 : 0) + (earner.spouseMaintenanceCents ?? 0);
  return Math.max(
    0,
    net -
      Math.min(expenses, Math.max(0, annualGrossCents - annualContributionsCents)) -
      workReduction(net) -
      family,
  );
}

function minimumOf(earner: Earner): Cents {
  const ageOf = ({ birthYear }: { birthYear: number }): number => earner.year - birthYear;
  const forDisability = ({ disability }: Pick<Form, 'disability'>): Cents =>
    disability ? DISABILITY_MINIMUMS[disability] : 0;
  const over75 = (person: { birthYear: number }): Cents => (ageOf(person) >= 75 ? 1400_00 : 0);
  const children = childrenOf(earner).map(
    (child, index) =>
      ((CHILD_MINIMUMS[Math.min(index, 3)] ?? 0) + (ageOf(child) < 3 ? 2800_00 : 0) + forDisability(child)) /
      (child.countedWhole ? 1 : 2),
  );
  const ascendants = earner.ascendants
    .filter((each) => ageOf(each) >= 65 || each.disability)
    .map((each) => fractionOf(1150_00 + over75(each) + forDisability(each), 1, each.sharedAmong));
  return (
    5550_00 +
    (ageOf(earner) >= 65 ? 1150_00 : 0) +
    over75(earner) +
    forDisability(earner) +
    sum([...children, ...ascendants])
  );
}

/** Art. 85.3, from 2027 (RDL 38/2026). */
function lowPayReduction({ year, annualGrossCents }: Earner): number {
  if (year < 2027 || annualGrossCents >= 23_171_89) return 0;
  return 1033_58 * FINE - Math.max(0, annualGrossCents - 18_004_00) * (FINE / 5);
}

function quotaOf(earner: Earner, baseCents: Cents, minimumCents: Cents): number {
  const { annualGrossCents: pay } = earner;
  const limit = EXEMPT_LIMITS[earner.situation][Math.min(childrenOf(earner).length, 2)] ?? 0;
  // Art. 81 raises the limit only for pensioners and the unemployed, who are not paid here.
  if (pay <= limit) return 0;
  const maintenance = earner.childMaintenanceCents ?? 0;
  const byScale =
    maintenance > 0 && maintenance < baseCents
      ? scale(baseCents - maintenance) + scale(maintenance) - scale(minimumCents + 1980_00)
      : scale(baseCents) - scale(minimumCents);
  const reduced = Math.max(0, byScale - lowPayReduction(earner));
  const capped = pay <= 35_200_00 ? Math.min(reduced, (pay - limit) * 4300) : reduced;
  const housing = earner.housingLoan && pay < 33_007_20 ? Math.floor(pay / 50) * FINE : 0;
  return Math.max(0, (earner.ceutaMelilla ? (capped * 2) / 5 : capped) - housing);
}

/** Art. 86.2. */
function floorOf({ temporary, specialRelationship, ceutaMelilla }: Earner): number {
  if (temporary) return ceutaMelilla ? 0.8 : 2;
  if (specialRelationship) return ceutaMelilla ? 6 : 15;
  return 0;
}

/** Cut, not rounded, to two decimals. */
const rateOf = (quota: number, payCents: Cents): number =>
  payCents > 0 && quota > 0 ? Number(BigInt(Math.round(quota)) / BigInt(payCents)) / 100 : 0;

export function withholdingOf(earner: Earner): Withholding {
  const [baseCents, minimumCents] = [baseOf(earner), minimumOf(earner)];
  const rate = Math.max(
    floorOf(earner),
    rateOf(quotaOf(earner, baseCents, minimumCents), earner.annualGrossCents),
  );
  return { rate, annualCents: percentOf(earner.annualGrossCents, rate), baseCents, minimumCents };
}

/** Art. 87: the rate for the rest of the year, given what has been paid and withheld in it. */
export function regularised(
  earner: Earner,
  paidCents: Cents,
  withheldCents: Cents,
  before?: Omit<AppliedRate, 'year'>,
): Withholding {
  const { baseCents, minimumCents } = withholdingOf(earner);
  const restCents = earner.annualGrossCents - paidCents;
  const rise = before && baseCents - minimumCents - before.excessCents;
  // Art. 87.5: the year's withholding rises by no more than the base did, and a lower base cannot raise the rate.
  const ceiling = before && rise && rise > 0 ? (before.annualCents + rise) * FINE : Infinity;
  const due = rateOf(
    Math.min(quotaOf(earner, baseCents, minimumCents), ceiling) - withheldCents * FINE,
    restCents,
  );
  const rate = Math.max(
    floorOf(earner),
    Math.min(due, TOP_RATE, before && rise && rise < 0 ? before.rate : TOP_RATE),
  );
  return { rate, annualCents: withheldCents + percentOf(restCents, rate), baseCents, minimumCents };
}
