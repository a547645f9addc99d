/** The ways in which a payer writes an invoice's code in a bank's text. */
import { MAX_ID } from '@platform/domain/limits';
import { fold } from '@platform/domain/text';

const MAX_CODE_PARTS = 6;
/** Without its letters, a short code could be any number in the text. */
const MIN_BARE_NUMBER_LENGTH = 6;
const INVOICE_WORDS = new Set('fra fras fac fact factura facturas fctra ftra inv invoice'.split(' '));
/** What stands before a number without being its series: "invoice", "number" and "and". */
const LEAD_INS = new Set([...INVOICE_WORDS, ...'ref n no nr nro num numero y e'.split(' ')]);

/** Runs of letters and runs of digits: banks and payers drop or change whatever stands between them. */
const PART = /[a-z]+|\d+/g;

export const partsOf = (text: string): string[] => fold(text).match(PART) ?? [];

const isDigits = (part: string): boolean => /\d/.test(part);

const withoutZeros = (parts: string[]): string[] => parts.map((part) => part.replace(/^0+(?=\d)/, ''));

/** `F2026-0012` is also written `F20260012` and `F 2026/12`. */
export function keysOfCode(code: string): string[] {
  const parts = partsOf(code);
  return parts.every(isDigits) ? [] : [parts.join(''), withoutZeros(parts).join('-')];
}

/** `F2026-0012` is also written `2026-0012`, and so is that number of every other series. */
export function bareNumberOf(code: string): string | undefined {
  const digits = partsOf(code).filter(isDigits).join('');
  return digits.length >= MIN_BARE_NUMBER_LENGTH ? digits : undefined;
}

export const seriesOf = (code: string): string[] => partsOf(code).filter((part) => !isDigits(part));

/** Every way in which a few consecutive parts of the text could spell a code or a tax ID. */
export function phrasesIn(parts: string[]): Set<string> {
  const phrases = new Set<string>();
  const shortened = withoutZeros(parts);
  for (let from = 0; from < parts.length; from += 1) {
    for (let to = from + 1; to <= Math.min(parts.length, from + MAX_CODE_PARTS); to += 1)
      phrases.add(parts.slice(from, to).join('')).add(shortened.slice(from, to).join('-'));
  }
  return phrases;
}

const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const MONTH = String.raw`(?:0?[1-9]|1[0-2])`;
const DATES = new RegExp(
  String.raw`\b(?:20\d\d([-/.])${MONTH}\1${DAY}|${DAY}([-/.])${MONTH}\2(?:20)?\d\d)\b`,
  'g',
);

/** The word keeps what stood on either side of a date from being read as one code. */
export const withoutDates = (text: string): string => text.replace(DATES, ' date ');

/** Digits joined by punctuation are one number, and a year may stand apart from the rest. */
const WORD_OR_NUMBER = /[a-z]+|(?:20\d\d (?!20\d\d))?\d+(?:[-/.,]\d+)*/g;
const LIST_COMMA = /,(?=\d{3})/;
/** No month or amount is written as `2026-0012`. */
const YEAR_AND_NUMBER = /^20\d\d[-/]\d{3,}$/;

interface BareNumber {
  digits: string;
  /** Nothing shows it to be an invoice's: it may be a month, an amount or the bank's own reference. */
  isLoose: boolean;
}

/** The numbers that the text gives without a series. A series that is not known is told by its look. */
export function bareNumbersIn(text: string, knownSeries: ReadonlySet<string>): BareNumber[] {
  const tokens = [...fold(text).matchAll(WORD_OR_NUMBER)];
  let isAnnounced = false;
  return tokens.flatMap(({ 0: token, index }, position) => {
    if (!isDigits(token)) {
      isAnnounced = INVOICE_WORDS.has(token) || (isAnnounced && LEAD_INS.has(token));
      return [];
    }
    const before = tokens[position - 1];
    if (before && !isDigits(before[0])) {
      const [word] = before;
      const looksLikeSeries = word.length === 1 || before.index + word.length === index;
      if (knownSeries.has(word) || (looksLikeSeries && !LEAD_INS.has(word))) return [];
    }
    return token.split(LIST_COMMA).map((number) => ({
      digits: number.replace(/\D/g, ''),
      isLoose: !isAnnounced && !YEAR_AND_NUMBER.test(number),
    }));
  });
}

/** What may be the running number of one of our own codes, with or without the year joined to it. */
export const invoiceNumbersIn = (text: string): number[] =>
  (text.match(/\d+/g) ?? [])
    .flatMap((digits) => [digits, digits.replace(/^\d*?20\d\d/, '')])
    .map(Number)
    .filter((number) => number > 0 && number <= MAX_ID);
