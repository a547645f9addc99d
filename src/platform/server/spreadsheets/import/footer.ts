import type { Resource } from '@platform/domain/resource';
import { filledCells, type TableRow } from '../table';
import { wordKey, wordsUnder } from './headers';

const LONGEST_FOOTER = 5;
const TOTAL = /^(?:sub|gran|grand)?(?:total(?:es|s)?|totais|suma|sum)(?:general|xeral)?\d*(\D*)\d*$/;
const TOTAL_WITH_FIGURE = /^total\b[^:]*:[\d\s.,€]+$/i;

/** `Total` alone, with what it counts, or with a figure. `Total Sonido` is somebody's name. */
function namesTotal({ name }: Resource, text: string): boolean {
  const counted = TOTAL.exec(wordKey(text))?.[1];
  if (counted === undefined) return TOTAL_WITH_FIGURE.test(text);
  const nouns = [...wordsUnder(`${name}.title`), ...wordsUnder('spreadsheets.words.counted')].map(wordKey);
  return counted === '' || nouns.includes(counted) || TOTAL_WITH_FIGURE.test(text);
}

/** Closing rows that add up, or notes of one cell that an empty row sets apart from a table of several columns. */
export function footerLength(resource: Resource, rows: TableRow[], width: number): number {
  const tail = rows.slice(1).slice(-LONGEST_FOOTER);
  const isTotal = (row: TableRow): boolean => {
    const [first, ...rest] = filledCells(row);
    return namesTotal(resource, String(first)) && rest.every((cell) => /^[\d\s.,€%()-]+$/.test(String(cell)));
  };
  const isNote = (row: TableRow): boolean =>
    width > 2 && row.cells.length === 1 && /[:\d]|^[*#]|\.$/.test(String(row.cells[0]));
  const start = tail.findIndex((row, index) => {
    const apart = row.number > (rows.at(index - tail.length - 1)?.number ?? 0) + 1;
    const rest = tail.slice(index + 1);
    return (isTotal(row) || (apart && isNote(row))) && rest.every((next) => isTotal(next) || isNote(next));
  });
  return start < 0 ? 0 : tail.length - start;
}
