import type { Locale } from './locales';

/** An amount in euro cents. It is always a whole number. */
export type Cents = number;

// Written out rather than left to Intl: browsers ship no Galician data, so they would disagree with the server.
const SEPARATORS: Record<Locale, { decimal: string; group: string }> = {
  es: { decimal: ',', group: '.' },
  'es-ga': { decimal: ',', group: '.' },
  gb: { decimal: '.', group: ',' },
};

const isGrouped = (digits: string, mark: string): boolean =>
  new RegExp(`^[1-9]\\d{0,2}([${mark}]\\d{3})+$`).test(digits);

/**
 * Reads a number as people type it and returns it as plain decimal text (`1250.50`).
 * Only one mark followed by three digits is ambiguous; the locale decides that case.
 */
export function parseDecimalText(typed: string, locale: Locale): string | undefined {
  const [, sign, digits] =
    /^([+-]?)([.,]*\d[\d.,]*)$/.exec(typed.replace(/[\s€%]/g, '').replace('−', '-')) ?? [];
  if (digits === undefined) return undefined;
  const minus = sign === '-' ? '-' : '';
  const { group, decimal } = SEPARATORS[locale];
  const repeatsDecimalMark = digits.split(decimal).length > 2;
  if (isGrouped(digits, repeatsDecimalMark ? decimal : group)) return minus + digits.replace(/[.,]/g, '');

  const [, whole = digits, mark, fraction = ''] = /^(.*)([.,])(\d*)$/.exec(digits) ?? [];
  if (!/^\d*$/.test(whole) && !isGrouped(whole, mark === ',' ? '.' : ',')) return undefined;
  return `${minus}${whole.replace(/[.,]/g, '') || '0'}${fraction && `.${fraction}`}`;
}

export function parseNumber(typed: string, locale: Locale): number | undefined {
  const text = parseDecimalText(typed, locale);
  return Number.isFinite(Number(text)) ? Number(text) + 0 : undefined;
}

/** Never goes through a float, and refuses fractions of a cent rather than rounding them. */
export function parseCents(typed: string, locale: Locale): Cents | undefined {
  const [, whole, fraction = ''] =
    /^(-?\d+)(?:\.(\d{1,2})0*)?$/.exec(parseDecimalText(typed, locale) ?? '') ?? [];
  if (whole === undefined) return undefined;
  const cents = Number(whole + fraction.padEnd(2, '0'));
  return Number.isSafeInteger(cents) ? cents + 0 : undefined;
}

function localise(decimalText: string, locale: Locale): string {
  const { group, decimal } = SEPARATORS[locale];
  const [whole = '', fraction] = decimalText.split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, group) + (fraction ? decimal + fraction : '');
}

/** `-1250.50`, as files and XML want it. Zero is never negative. */
export function centsToDecimalText(cents: Cents): string {
  const digits = String(Math.abs(cents)).padStart(3, '0');
  return `${cents < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

export const formatNumber = (value: number, locale: Locale): string => localise(String(value), locale);

export const formatAmount = (cents: Cents, locale: Locale): string =>
  localise(centsToDecimalText(cents), locale);

export const formatMoney = (cents: Cents, locale: Locale): string =>
  locale === 'gb'
    ? formatAmount(cents, locale).replace(/^-?/, '$&€')
    : `${formatAmount(cents, locale)}\u00a0€`;

export const formatPercent = (rate: number, locale: Locale): string =>
  `${formatNumber(rate, locale)}${locale === 'gb' ? '' : '\u00a0'}%`;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
