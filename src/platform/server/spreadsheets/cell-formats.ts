/** What a workbook's number format makes of a cell. */
import { format, getFormatInfo, round } from 'numfmt';
import { DAY_MS } from '@platform/domain/dates';
import { writeDecimal } from '@platform/domain/spreadsheets/cell-numbers';
import type { ReadCell, ShownCell } from './table';

export interface CellFormat {
  code: string;
  info: ReturnType<typeof getFormatInfo>;
}

const MAX_CODE_LENGTH = 255;
const MAX_SERIAL = 2_958_465;
const UNIX_EPOCH_SERIAL = 25_569;

/** ECMA-376, part 1, 18.8.30. The currency formats are given by their digits alone, and dates day first. */
const BUILT_IN: [code: string, ids: number[]][] = [
  ['0', [1, 3, 5, 6, 37, 38, 41, 42]],
  ['0.00', [2, 4, 7, 8, 39, 40, 43, 44]],
  ['0%', [9]],
  ['0.00%', [10]],
  ['dd/mm/yyyy', [14]],
  ['d-mmm-yy', [15]],
  ['d-mmm', [16]],
  ['mmm-yy', [17]],
  ['h:mm', [18, 20]],
  ['h:mm:ss', [19, 21, 46]],
  ['dd/mm/yyyy h:mm', [22]],
  ['mm:ss', [45, 47]],
];

/** Returns nothing for a format that leaves the value as it is, or cannot be read. */
export function cellFormatOf(id: number, custom?: string): CellFormat | undefined {
  const code = custom?.slice(0, MAX_CODE_LENGTH) ?? BUILT_IN.find(([, ids]) => ids.includes(id))?.[0];
  if (!code || /^(general|@)$/i.test(code)) return undefined;
  const info = getFormatInfo(code);
  return ['error', 'scientific', 'fraction'].includes(info.type) ? undefined : { code, info };
}

const show = (code: string, value: string | number, locale?: string): string =>
  format(code, value, { locale, throws: false, nbsp: false }).trim();

function isoText(serial: number): string {
  const instant = new Date(Math.round(((serial - UNIX_EPOCH_SERIAL) * DAY_MS) / 1000) * 1000).toISOString();
  return instant.slice(0, 16).replace('T00:00', '').replace('T', ' ');
}

export const readFormattedText = (text: string, { code }: CellFormat): ShownCell => ({
  text: show(code, text),
});

/** `epochShift` is the days by which the workbook's calendar starts after 1900's. */
export function readFormattedNumber(
  number: number,
  { code, info }: CellFormat,
  epochShift: number,
): [ReadCell, ShownCell?] {
  if (info.isDate) {
    if (number < 0 || number >= MAX_SERIAL) return [number];
    const serial = number + epochShift;
    return [number < 1 ? show('hh:mm', number) : isoText(serial), { text: show(code, serial, 'es') }];
  }
  const value = Number((info.isPercent ? number * 100 : number).toPrecision(15));
  // The sign tells half a per cent from a fraction, and keeps a rate out of a column of euros. A quoted one is only shown.
  const hasSign = info.isPercent || /"\s*%"|\\%/.test(code);
  const cellOf = (each: number): ReadCell => (hasSign ? `${writeDecimal(String(each), 'point')}%` : each);
  // The thousands mark is that of whichever computer opens the file, and so no part of the text.
  const text = info.grouped ? show(code, number).replace(/(?<=\d),(?=\d{3})/g, '') : show(code, number);
  return [cellOf(value), { text, rounded: cellOf(round(value, info.maxDecimals)) }];
}
