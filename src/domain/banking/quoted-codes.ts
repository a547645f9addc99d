/** The ways in which a payer writes an invoice's code in a bank's text. */
import { fold } from '../text';

const MAX_CODE_PARTS = 6;
/** Without its letters, a short code could be any number in the text. */
const MIN_BARE_NUMBER_LENGTH = 6;
/** What stands before a number without being its series: "invoice", "number" and "and". */
const LEAD_INS = new Set(
  'fra fras fac fact factura facturas fctra ftra inv invoice ref n no nr nro num numero y e'.split(' '),
);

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

/** The numbers that the text gives without a series. A series with no open invoice is told by its look. */
export function bareNumbersIn(text: string, knownSeries: ReadonlySet<string>): string[] {
  const parts = [...fold(text).matchAll(PART)];
  return parts.flatMap((part, from) => {
    const before = parts[from - 1];
    if (before && !isDigits(before[0])) {
      const [word] = before;
      const looksLikeSeries = word.length === 1 || before.index + word.length === part.index;
      if (knownSeries.has(word) || (looksLikeSeries && !LEAD_INS.has(word))) return [];
    }
    const numbers: string[] = [];
    for (const [next] of parts.slice(from, from + MAX_CODE_PARTS)) {
      if (!isDigits(next)) break;
      numbers.push((numbers.at(-1) ?? '') + next);
    }
    return numbers;
  });
}
