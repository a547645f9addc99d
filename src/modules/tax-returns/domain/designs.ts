/** The tax agency's record designs, as tables of fields. A position that none names is blank. */
import { QUARTER_NAMES } from '@platform/domain/quarters';
import type { Form, ReturnKey } from './tax-return';

/**
 * `name` is cut to its length, and any other value that does not fit is refused. `signed` puts an N in the place
 * of a negative amount's first digit. `sign` has a position of its own for that N, which is otherwise blank.
 */
type FieldType = 'text' | 'name' | 'number' | 'signed' | 'sign';

/** `value` names one of the record's values or, behind `=`, is a constant. */
export type DesignField = [at: number, length: number, type: FieldType, value: string];

export interface RecordDesign {
  length: number;
  fields: DesignField[];
}

interface Design {
  /** The first year that it is for, and the last for which it is known to hold. */
  years: [from: number, until?: number];
  records: Record<string, RecordDesign>;
}

const constant = (at: number, text: string): DesignField => [at, text.length, 'text', `=${text}`];
const zeros = (from: number, to: number): DesignField => [from, to - from + 1, 'number', '=0'];

/** Boxes of seventeen positions, one after another. */
const amounts = (at: number, type: FieldType, ...boxes: string[]): DesignField[] =>
  boxes.map((box, index) => [at + 17 * index, 17, type, box]);

const rateLine = (at: number, base: string, rate: string, tax: string): DesignField[] => [
  [at, 17, 'number', base],
  constant(at + 17, rate),
  [at + 22, 17, 'number', tax],
];

// prettier-ignore
const FORM_111: RecordDesign = { length: 1000, fields: [
  constant(1, '<T11101000>'), [13, 1, 'text', 'type'], [14, 9, 'text', 'ownTaxId'], [23, 60, 'name', 'ownSurnames'],
  [83, 20, 'name', 'ownGivenName'], [103, 4, 'number', 'year'], [107, 2, 'text', 'period'], zeros(109, 537),
  [109, 8, 'number', '01'], ...amounts(117, 'number', '02', '03'),
  [193, 8, 'number', '07'], ...amounts(201, 'number', '08', '09'),
  [487, 17, 'number', '28'], [504, 17, 'signed', '29'], [521, 17, 'number', '30'],
  [538, 1, 'text', 'rectifies'], [539, 13, 'text', 'earlierNumber'], constant(989, '</T11101000>'),
] };

// prettier-ignore
const FORM_303_PAGE_1: RecordDesign = { length: 1581, fields: [
  constant(1, '<T30301000>'), [13, 1, 'text', 'type'], [14, 9, 'text', 'ownTaxId'], [23, 80, 'name', 'ownName'],
  [103, 4, 'number', 'year'], [107, 2, 'text', 'period'],
  // The general regime alone, with none of the special ones, no insolvency and no SII.
  constant(109, '223222222'), constant(127, '2'), [128, 1, 'number', 'exemptFrom390'], zeros(129, 1035),
  ...rateLine(131, '150', '00000', '152'), ...rateLine(209, '01', '00400', '03'),
  ...rateLine(287, '04', '01000', '06'), ...rateLine(326, '07', '02100', '09'),
  ...amounts(365, 'number', '10', '11', '12', '13'), ...amounts(433, 'signed', '14', '15'),
  constant(484, '00175'), constant(523, '00050'), constant(601, '00140'), constant(640, '00520'),
  [696, 17, 'signed', '27'], ...amounts(713, 'number', '28', '29', '30', '31'), ...amounts(849, 'number', '36', '37'),
  ...amounts(917, 'signed', '40', '41'), ...amounts(1002, 'signed', '45', '46'), constant(1570, '</T30301000>'),
] };

// prettier-ignore
const FORM_303_PAGE_3: RecordDesign = { length: 1017, fields: [
  constant(1, '<T30303000>'), zeros(12, 424), [12, 17, 'signed', '59'], ...amounts(46, 'signed', '120', '122'),
  [199, 17, 'signed', '64'], constant(216, '10000'), [221, 17, 'signed', '66'],
  ...amounts(255, 'number', '110', '78', '87'), [340, 17, 'signed', '69'], [357, 17, 'number', '70'],
  [408, 17, 'signed', '71'], [425, 1, 'text', 'isInactive'], [426, 1, 'text', 'rectifies'],
  [427, 13, 'text', 'earlierNumber'], zeros(441, 457), [458, 1, 'text', 'rectifies'], constant(1006, '</T30303000>'),
] };

/** Forms 190, 347 and 349 open their records alike. */
const record = (type: 1 | 2, form: Form, ...fields: DesignField[]): RecordDesign => ({
  length: 500,
  fields: [constant(1, `${type}${form}`), [5, 4, 'number', 'year'], [9, 9, 'text', 'ownTaxId'], ...fields],
});

// prettier-ignore
const DECLARANT: DesignField[] = [
  [18, 40, 'name', 'ownName'], [59, 9, 'number', 'phone'], [68, 40, 'name', 'contactName'],
  [108, 13, 'number', 'number'], [122, 1, 'text', 'replaces'], [123, 13, 'number', 'earlierNumber'],
];

// prettier-ignore
const FORM_190 = {
  head: record(1, '190', ...DECLARANT, constant(58, 'T'),
    [136, 9, 'number', '01'], [145, 16, 'sign', '02'], [161, 15, 'number', '03']),
  row: record(2, '190',
    [18, 9, 'text', 'taxId'], [36, 40, 'name', 'name'], [76, 2, 'number', 'province'], [78, 1, 'text', 'key'],
    [79, 2, 'number', 'subkey'], [81, 14, 'sign', 'base'], [95, 13, 'number', 'tax'], zeros(109, 147),
    [148, 4, 'number', 'accrualYear'], [152, 1, 'number', 'ceutaMelilla'], [153, 4, 'number', 'birthYear'],
    [157, 1, 'number', 'situation'], [158, 9, 'text', 'spouseTaxId'], [167, 1, 'number', 'disability'],
    [168, 1, 'number', 'contract'], zeros(169, 183), [170, 1, 'number', 'movedForWork'],
    [184, 13, 'number', 'contributions'], [197, 13, 'number', 'spouseMaintenance'],
    [210, 13, 'number', 'childMaintenance'], [223, 6, 'number', 'children'], [229, 12, 'number', 'disabledChildren'],
    [241, 4, 'number', 'ascendants'], [245, 6, 'number', 'disabledAscendants'], [251, 3, 'number', 'firstChildren'],
    [254, 1, 'number', 'housingLoan'], zeros(256, 281), zeros(283, 394)),
};

// prettier-ignore
const FORM_347 = {
  head: record(1, '347', ...DECLARANT, constant(58, 'T'),
    [136, 9, 'number', '01'], [145, 16, 'sign', '02'], zeros(161, 169), zeros(171, 185)),
  row: record(2, '347',
    [18, 9, 'text', 'taxId'], [36, 40, 'name', 'name'], constant(76, 'D'), [77, 2, 'number', 'province'],
    [79, 2, 'text', 'country'], [82, 1, 'text', 'key'], [83, 16, 'sign', 'base'], zeros(101, 115), zeros(117, 135),
    ...QUARTER_NAMES.flatMap((name, index): DesignField[] => [
      [136 + 32 * index, 16, 'sign', name], zeros(153 + 32 * index, 167 + 32 * index),
    ]),
    [264, 17, 'text', 'vatNumber'], [282, 1, 'text', 'reverseCharge'], zeros(285, 305)),
};

// prettier-ignore
const OPERATOR: DesignField[] = [[76, 17, 'text', 'vatNumber'], [93, 40, 'name', 'name'], [133, 1, 'text', 'key']];

// prettier-ignore
const FORM_349 = {
  head: record(1, '349', ...DECLARANT, [136, 2, 'text', 'period'],
    [138, 9, 'number', '01'], [147, 15, 'number', '02'], [162, 9, 'number', '03'], [171, 15, 'number', '04']),
  row: record(2, '349', ...OPERATOR, [134, 13, 'number', 'base']),
  rectification: record(2, '349', ...OPERATOR, [147, 4, 'number', 'correctedYear'], [151, 2, 'text', 'correctedPeriod'],
    [153, 13, 'number', 'correctedBase'], [166, 13, 'number', 'declaredBase']),
};

/** The newest first. Form 390 has no file, but its boxes are also those of one year. */
const DESIGNS: Record<Form, [Design, ...Design[]]> = {
  111: [{ years: [2019], records: { first: FORM_111 } }],
  303: [{ years: [2026, 2026], records: { first: FORM_303_PAGE_1, third: FORM_303_PAGE_3 } }],
  190: [{ years: [2025, 2025], records: FORM_190 }],
  347: [{ years: [2025], records: FORM_347 }],
  349: [{ years: [2020], records: FORM_349 }],
  390: [{ years: [2025, 2025], records: {} }],
};

/** The year's own design or, failing that, the newest. */
export function designOf({
  form,
  year,
}: ReturnKey): Pick<Design, 'records'> & { year: number; isOwn: boolean } {
  const own = DESIGNS[form].find(({ years: [from, until = Infinity] }) => from <= year && year <= until);
  const { years, records } = own ?? DESIGNS[form][0];
  return { records, year: years[0], isOwn: Boolean(own) };
}
