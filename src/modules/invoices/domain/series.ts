import type { Values } from '@platform/domain/fields';
import type { billing } from '../settings';
import { codeIn } from './code-format';

type Billing = Values<typeof billing.fields>;

/** Letters and digits only: the code goes into file names, bank references and the tax agency's records. */
export const isSeries = (prefix: string): boolean => /^[A-Za-z\d]{1,10}$/.test(prefix);

/** The series in which an ordinary invoice may be issued, the usual one first. */
export const ordinarySeries = ({ series, otherSeries }: Billing): string[] => [
  ...new Set([series, ...otherSeries.map(({ prefix }) => prefix)]),
];

const usualFormatOf = (series: string): string => `${series}{year}-####`;

export const formatOfSeries = ({ codeFormats }: Billing, series: string): string =>
  codeFormats.find(({ prefix }) => prefix === series)?.codeFormat ?? usualFormatOf(series);

export const invoiceCode = (series: string, year: number, number: number): string =>
  codeIn(usualFormatOf(series), year, number);
