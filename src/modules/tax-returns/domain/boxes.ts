/** The boxes of each form, in the form's order, and which items each takes. */
import type { TFunction } from 'i18next';
import type { Reader } from '@platform/domain/format-value';
import type { Locale } from '@platform/domain/locales';
import { formatMoney, formatPercent, type Cents } from '@platform/domain/numbers';
import {
  periodName,
  totalOfItems,
  type Boxes,
  type Figures,
  type Form,
  type Item,
  type ReturnRow,
} from './tax-return';

type Test = (item: Item) => boolean;

interface Box {
  number: string;
  /** What an item adds. A box that is worked out from others still names the documents behind it. */
  of?: (item: Item) => Cents;
  /** It counts people, and is no amount. */
  isCount?: boolean;
}

/** Its text is `tax-returns.lines.{name}`. */
export interface FormLine {
  name: string;
  rate?: number;
  count?: Box;
  base?: Box;
  tax?: Box;
  isTotal?: boolean;
}

const is =
  (...kinds: string[]): Test =>
  ({ kind }) =>
    kinds.includes(kind);
const regular =
  (test: Test, rate?: number): Test =>
  (item) =>
    test(item) && !item.isCorrection && (rate === undefined || item.vatRate === rate);
const corrective =
  (test: Test): Test =>
  (item) =>
    test(item) && Boolean(item.isCorrection);

const baseBox = (number: string, test: Test): Box => ({
  number,
  of: (item) => (test(item) ? item.baseCents : 0),
});
const taxBox = (number: string, test: Test): Box => ({
  number,
  of: (item) => (test(item) ? item.taxCents : 0),
});

const pair = (name: string, base: string, tax: string, test: Test): FormLine => ({
  name,
  base: baseBox(base, test),
  tax: taxBox(tax, test),
});

const byRate = (name: string, kind: string, rates: [rate: number, base: string, tax: string][]): FormLine[] =>
  rates.map(([rate, base, tax]) => ({ ...pair(name, base, tax, regular(is(kind), rate)), rate }));

const volume = (name: string, number: string, ...kinds: string[]): FormLine => ({
  name,
  base: baseBox(number, is(...kinds)),
});
const worked = (name: string, number: string, of?: Box['of']): FormLine => ({ name, tax: { number, of } });
const stressed = (line: FormLine): FormLine => ({ ...line, isTotal: true });

const isOutput = is('sale', 'euCharge', 'reverseCharge');
const isInput = is('input', 'investment', 'euInput');

/** Positive where it is owed. */
export const netVatOf = (item: Item): Cents =>
  (Number(isOutput(item)) - Number(isInput(item))) * item.taxCents;

const FORM_303: FormLine[] = [
  ...byRate('sales', 'sale', [
    [0, '150', '152'],
    [4, '01', '03'],
    [10, '04', '06'],
    [21, '07', '09'],
  ]),
  pair('euCharge', '10', '11', regular(is('euCharge'))),
  pair('reverseCharge', '12', '13', regular(is('reverseCharge'))),
  pair('outputCorrections', '14', '15', corrective(isOutput)),
  stressed({ name: 'output', tax: taxBox('27', isOutput) }),
  pair('input', '28', '29', regular(is('input'))),
  pair('investment', '30', '31', regular(is('investment'))),
  pair('euInput', '36', '37', regular(is('euInput'))),
  pair('inputCorrections', '40', '41', corrective(isInput)),
  stressed({ name: 'deductible', tax: taxBox('45', isInput) }),
  worked('netVat', '46', netVatOf),
  worked('sumOfResults', '64', netVatOf),
  worked('stateShare', '66', netVatOf),
  worked('creditBrought', '110'),
  worked('creditUsed', '78'),
  worked('creditLeft', '87'),
  worked('afterCredit', '69', netVatOf),
  worked('paidBefore', '70'),
  stressed(worked('result', '71', netVatOf)),
  volume('euSales', '59', 'euSale'),
  volume('outsideSales', '120', 'outsideSale'),
  volume('reverseSales', '122', 'reverseSale'),
];

const FORM_390: FormLine[] = [
  ...byRate('sales', 'sale', [
    [0, '700', '701'],
    [4, '01', '02'],
    [10, '03', '04'],
    [21, '05', '06'],
  ]),
  ...byRate('euCharge', 'euCharge', [
    [4, '545', '546'],
    [10, '547', '548'],
    [21, '551', '552'],
  ]),
  pair('reverseCharge', '27', '28', regular(is('reverseCharge'))),
  pair('outputCorrections', '29', '30', corrective(isOutput)),
  pair('outputBases', '33', '34', isOutput),
  stressed({ name: 'output', tax: taxBox('47', isOutput) }),
  ...byRate('input', 'input', [
    [4, '190', '191'],
    [10, '603', '604'],
    [21, '605', '606'],
  ]),
  pair('input', '48', '49', regular(is('input'))),
  ...byRate('investment', 'investment', [
    [4, '196', '197'],
    [10, '611', '612'],
    [21, '613', '614'],
  ]),
  pair('investment', '50', '51', regular(is('investment'))),
  ...byRate('euInput', 'euInput', [
    [4, '587', '588'],
    [10, '635', '636'],
    [21, '637', '638'],
  ]),
  pair('euInput', '597', '598', regular(is('euInput'))),
  pair('inputCorrections', '639', '62', corrective(isInput)),
  stressed({ name: 'deductible', tax: taxBox('64', isInput) }),
  worked('netVat', '65', netVatOf),
  worked('sumOfResults', '84', netVatOf),
  worked('creditOfLastYear', '85'),
  stressed(worked('result', '86', netVatOf)),
  worked('paidInYear', '95'),
  worked('toCarry', '97'),
  worked('toRefund', '98'),
  worked('creditOfYear', '662'),
  volume('generalSales', '99', 'sale'),
  volume('euSales', '103', 'euSale'),
  volume('exemptSales', '105', 'exemptSale'),
  volume('outsideSales', '110', 'outsideSale'),
  volume('reverseSales', '125', 'reverseSale'),
  stressed(volume('turnover', '108', 'sale', 'euSale', 'exemptSale', 'outsideSale', 'reverseSale')),
];

/** The kinds of forms 111 and 190 start with the 190's key: A is pay, G a professional's fee, and L is exempt. */
const hasKey =
  (...keys: string[]): Test =>
  ({ kind }) =>
    keys.includes(kind.charAt(0));
const countBox = (number: string, test: Test): Box => ({ ...baseBox(number, test), isCount: true });
const every: Test = () => true;
const withheld = taxBox('28', hasKey('A', 'G'));

const FORM_111: FormLine[] = [
  { ...pair('pay', '02', '03', hasKey('A')), count: countBox('01', hasKey('A')) },
  { ...pair('professionals', '08', '09', hasKey('G')), count: countBox('07', hasKey('G')) },
  { name: 'withheld', tax: withheld },
  worked('paidBefore', '29'),
  stressed(worked('result', '30', withheld.of)),
];

const listed = (name: string, count: string, base: string, test: Test): FormLine => ({
  name,
  count: countBox(count, test),
  base: baseBox(base, test),
});

export const FORM_LINES: Record<Form, FormLine[]> = {
  303: FORM_303,
  390: FORM_390,
  111: FORM_111,
  190: [{ ...listed('recipients', '01', '02', every), tax: taxBox('03', every) }],
  347: [listed('thirdParties', '01', '02', every)],
  349: [
    listed('operators', '01', '02', ({ corrects }) => !corrects),
    listed('rectified', '03', '04', ({ corrects }) => Boolean(corrects)),
  ],
};

/** The box with what there is to pay, where the form has one. */
export const RESULT_BOX: Partial<Record<Form, string>> = { 303: '71', 111: '30' };

export const boxesOf = (form: Form): Box[] =>
  FORM_LINES[form].flatMap(({ count, base, tax }) => [count ?? [], base ?? [], tax ?? []].flat());

/** A count is of records where the form lists them, and otherwise of people. */
export function sumBoxes(form: Form, items: Figures['items']): Boxes {
  const valueOf = ({ of = () => 0, isCount }: Box): number =>
    isCount
      ? new Set(items.filter(of).map(({ rowId, partyId }) => rowId ?? partyId)).size
      : totalOfItems(items, of);
  return Object.fromEntries(boxesOf(form).map((box) => [box.number, valueOf(box)]));
}

export const boxText = ({ isCount }: Box, value: number | undefined, locale: Locale): string =>
  isCount ? String(value ?? 0) : formatMoney(value ?? 0, locale);

export const lineText = ({ t, locale }: Pick<Reader, 't' | 'locale'>, { name, rate }: FormLine): string =>
  t(`tax-returns.lines.${name}`) + (rate === undefined ? '' : ` · ${formatPercent(rate, locale)}`);

export const rowKindText = (
  t: TFunction,
  { kind, accrualYear, corrects }: Pick<ReturnRow, 'kind' | 'accrualYear' | 'corrects'>,
): string =>
  [
    t(`tax-returns.kinds.${kind}`),
    accrualYear && t('tax-returns.earnedIn', { year: accrualYear }),
    corrects && periodName(corrects),
  ]
    .filter(Boolean)
    .join(' · ');
