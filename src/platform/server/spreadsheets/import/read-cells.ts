import { isSpain } from '@platform/domain/addresses';
import { yearOf, type Day } from '@platform/domain/dates';
import {
  byKind,
  type AnyValues,
  type ByKind,
  type ChoiceField,
  type Field,
  type NumberField,
  type RowsField,
} from '@platform/domain/fields';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import { LOCALES } from '@platform/domain/locales';
import { parseCents } from '@platform/domain/numbers';
import { readDay, readPastDay, readTime } from '@platform/domain/spreadsheets/cell-dates';
import { isAmbiguousNumber, readDecimal, writeDecimal } from '@platform/domain/spreadsheets/cell-numbers';
import { childFieldsInOrder, isImportable, splitChildCells } from '@platform/domain/spreadsheets/child-cells';
import { optionLabel } from '@platform/domain/texts';
import { translator } from '../../texts';
import type { ReadCell } from '../table';
import { NUMBER_KINDS, type Conventions } from './conventions';
import { wordKey, wordsUnder } from './headers';

/** What reading a cell depends on, beyond its text. */
export interface Reading extends Conventions {
  /** The resource whose texts apply. */
  owner: string;
  today: Day;
  idsOf: (resourceName: string, text: string) => number[];
  /** Of the same row. */
  country?: string;
}

/** Why a cell cannot be read. It is a value, not an error: a file may have thousands. */
export class Refusal {
  constructor(readonly code: string) {}
}

const refusal = (code: string): Refusal => new Refusal(code);

const FORMULA_ERROR = /^#(N\/[AD]|¡?(REF|DIV\/0|VALUE|VALOR|NUM|NULL|NULO)!|¿?(NAME|NOMBRE)\?)$/;
const NOTHING = /^([-–—]+|n\/[ad]|null)$/i;
const FREE_TEXT = ['text', 'longText', 'markdown'];
const YES = ['si', 's', 'yes', 'y', 'x', '1', 'true', 'verdadero', 'verdadeiro'];
const NO = ['no', 'non', 'n', '0', 'false', 'falso'];

export const isFailedFormula = (text: string): boolean => FORMULA_ERROR.test(text);

/** A spreadsheet shows a long number as `6,00111E+08`, and saves no more digits than it shows. */
function isRounded({ kind }: Field, text: string): boolean {
  const [, fraction = '', exponent] = /^-?\d[.,](\d+)E\+(\d\d)$/.exec(text) ?? [];
  return exponent !== undefined && (!NUMBER_KINDS.includes(kind) || fraction.length < Number(exponent));
}

function readNumber({ kind }: NumberField, cell: ReadCell, { decimalMark }: Reading): number | Refusal {
  if (!decimalMark && typeof cell === 'string' && isAmbiguousNumber(cell))
    return refusal('import_ambiguous_number');
  const text = readDecimal(cell, decimalMark ?? 'comma');
  const otherUnit = kind === 'percent' ? '€' : '%';
  if (text === undefined || String(cell).includes(otherUnit)) return refusal('invalid_number');
  if (kind === 'integer' && !Number.isInteger(Number(text))) return refusal('too_many_decimals');
  // A spreadsheet keeps 21% as 0.21, and a CSV file does not say which was meant.
  if (kind === 'percent' && Number(text) > 0 && Number(text) < 1 && !String(cell).includes('%'))
    return refusal('import_rate_as_fraction');
  if (kind !== 'money') return Number(text) + 0;
  return parseCents(writeDecimal(text, 'point'), 'gb') ?? refusal('too_many_decimals');
}

const spellings = new Map<string, Map<string, string>>();

/** An option is known by its own name, and by its label and synonyms in every language. */
function readOption({ options }: ChoiceField, cell: ReadCell, { owner }: Reading, name: string): unknown {
  const key = `${owner}.${name}.${options[0]}`;
  if (!spellings.has(key)) {
    const labels = LOCALES.flatMap((locale) =>
      options.map(
        (option) => [wordKey(optionLabel(translator(locale), owner, name, option)), option] as const,
      ),
    );
    const synonyms = options.flatMap((option) =>
      wordsUnder(`spreadsheets.optionSynonyms.${option}`).map((word) => [wordKey(word), option] as const),
    );
    spellings.set(
      key,
      new Map([...synonyms, ...labels, ...options.map((option) => [wordKey(option), option] as const)]),
    );
  }
  const typed = wordKey(String(cell)).replace(/^0(?=\d$)/, '');
  return spellings.get(key)?.get(typed) ?? refusal('import_unknown_option');
}

function readReference(to: string, cell: ReadCell, { idsOf }: Reading): number | Refusal {
  const [id, ...others] = idsOf(to, String(cell));
  if (id === undefined) return refusal('import_unknown_reference');
  return others.length > 0 ? refusal('import_ambiguous_reference') : id;
}

function readChildRows(field: RowsField, cell: ReadCell, reading: Reading): AnyValues[] | Refusal {
  const children = childFieldsInOrder(field);
  const texts = splitChildCells(String(cell));
  if (texts.length > MAX_CHILD_ROWS || texts.some((values) => values.length > children.length))
    return refusal('too_long');
  const rows = texts.map((values) =>
    children.flatMap(([name, child], index) =>
      isImportable(child) && values[index]
        ? [[name, readCell(name, child, values[index], reading)] as const]
        : [],
    ),
  );
  const refused = rows.flat().find(([, value]) => value instanceof Refusal)?.[1] as Refusal | undefined;
  return refused ?? rows.map((entries) => Object.fromEntries(entries));
}

/** A spreadsheet takes `08001` for a number: it drops the zero, and may add a thousands mark or decimals. */
function readPostalCode(cell: ReadCell, { country }: Reading): string {
  const [, thousands, rest] = /^(\d{1,2})[., ]?(\d{3})(?:[.,]0+)?$/.exec(String(cell)) ?? [];
  return rest && isSpain(country) ? `${thousands}${rest}`.padStart(5, '0') : String(cell);
}

const asText = (_: Field, cell: ReadCell): string => String(cell);
const notImported = (): null => null;

const READERS: ByKind<unknown, [cell: ReadCell, reading: Reading, name: string]> = {
  text: asText,
  longText: asText,
  markdown: asText,
  phone: asText,
  iban: asText,
  email: asText,
  url: (_, cell) => String(cell).replace(/^www\./i, 'https://$&'),
  taxId: (_, cell, { country }) =>
    isSpain(country) ? String(cell).replace(/^\d{7}-?[a-z]$/i, '0$&') : String(cell),
  postalCode: (_, cell, reading) => readPostalCode(cell, reading),
  time: (_, cell) => readTime(String(cell)) ?? refusal('invalid_time'),
  date: ({ past }, cell, { dateOrder, today }) =>
    (past ? readPastDay(cell, dateOrder, today) : readDay(cell, dateOrder, yearOf(today))) ??
    refusal('invalid_date'),
  integer: readNumber,
  decimal: readNumber,
  money: readNumber,
  percent: readNumber,
  boolean(_, cell) {
    const word = wordKey(String(cell));
    return YES.includes(word) || (NO.includes(word) ? false : refusal('import_yes_or_no'));
  },
  choice: readOption,
  reference: ({ to }, cell, reading) => readReference(to, cell, reading),
  rows: readChildRows,
  timestamp: notImported,
  file: notImported,
  json: notImported,
};

/** Outside free text, a dash or `n/a` says the same as an empty cell. */
export const isBlank = ({ kind }: Field, text: string): boolean =>
  text === '' || (!FREE_TEXT.includes(kind) && NOTHING.test(text));

/** The value as the API takes it, null for none, or a refusal. The field's own checks come later. */
export function readCell(name: string, field: Field, cell: ReadCell, reading: Reading): unknown {
  const text = String(cell);
  if (isBlank(field, text)) return null;
  if (isFailedFormula(text)) return refusal('import_formula_error');
  if (isRounded(field, text)) return refusal('import_rounded_number');
  return byKind(READERS, field, cell, reading, name);
}

/** The texts in a cell that name other records, each with their resource. */
export function referencesIn(field: Field, cell: ReadCell): [resourceName: string, text: string][] {
  if (field.kind === 'reference') return cell === '' ? [] : [[field.to, String(cell)]];
  if (field.kind !== 'rows') return [];
  const children = childFieldsInOrder(field);
  return splitChildCells(String(cell))
    .slice(0, MAX_CHILD_ROWS)
    .flatMap((values) => children.flatMap(([, child], index) => referencesIn(child, values[index] ?? '')));
}
