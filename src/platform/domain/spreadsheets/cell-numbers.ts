import { parseDecimalText } from '../numbers';
import type { DecimalMark } from './import-report';

const LONGEST_NUMBER = 40;
const SCIENTIFIC = /^-?\d([.,]\d+)?E[+-]\d\d?$/i;

/** Accountants also write a negative amount as `(12,50)` or `12,50-`. */
const plainNumber = (text: string): string =>
  text.length > LONGEST_NUMBER
    ? ''
    : text
        .replace(/eur(os?)?|[\s€%]|(?<=\d)['’](?=\d{3}(?!\d))/gi, '')
        .replace(/(?<=\d)['’](?=\d{1,2}$)/, ',')
        .replace(/^–/, '-')
        .replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2');

const readWith = (text: string, mark: DecimalMark): string | undefined =>
  parseDecimalText(plainNumber(text), mark === 'comma' ? 'es' : 'gb');

/** `1.250` and `1,250` are a thousand and more to some, and one and a quarter to others. */
export const isAmbiguousNumber = (text: string): boolean =>
  readWith(text, 'comma') !== readWith(text, 'point');

/** The decimal mark that this text proves its writer to use, if it proves any. */
export function decimalMarkOf(text: string): DecimalMark | undefined {
  const last = /[.,](?=\d+$)/.exec(plainNumber(text))?.[0];
  const read = last && !isAmbiguousNumber(text) ? readWith(text, 'comma') : undefined;
  if (!read) return undefined;
  return read.includes('.') === (last === ',') ? 'comma' : 'point';
}

/** Plain decimal text, such as `1250.5`. A typed number loses the noise of binary arithmetic first. */
export function readDecimal(cell: string | number, mark: DecimalMark): string | undefined {
  if (typeof cell === 'string' && !SCIENTIFIC.test(cell)) return readWith(cell, mark);
  const text = String(Number(Number(String(cell).replace(',', '.')).toFixed(9)));
  return /^-?[\d.]+$/.test(text) ? text : undefined;
}

/** Without thousands marks, and never with exactly three decimals, so that it reads alike in every language. */
export const writeDecimal = (decimalText: string, mark: DecimalMark): string =>
  decimalText.replace(/\.\d{3}$/, '$&0').replace('.', mark === 'comma' ? ',' : '.');
