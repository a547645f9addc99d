/** How a series writes its codes, such as `{year}/###`. The hashes stand for the number, and give its least length. */

const NUMBER = /#+/;
const YEARS = /\{(year|yy)\}/g;
const SHORTEST_NUMBER_AFTER_YEAR = 3;

/** It has one number, and only what file names, bank references and the tax agency's records can take. */
export const isCodeFormat = (format: string): boolean =>
  /^[\w ./-]*#{1,9}[\w ./-]*$/.test(format.replace(YEARS, '0'));

/** What stands before and after the number in that year. */
export const partsAround = (format: string, year: number): string[] =>
  format.replace(YEARS, (_, name) => String(year).slice(name === 'yy' ? 2 : 0)).split(NUMBER);

export const codeIn = (format: string, year: number, number: number): string =>
  partsAround(format, year).join(String(number).padStart(NUMBER.exec(format)?.[0].length ?? 0, '0'));

/** The number of a code that has this format in that year. */
export function numberIn(format: string, year: number, code: string): number | undefined {
  const [before = '', after = ''] = partsAround(format, year);
  const digits = code.slice(before.length, code.length - after.length);
  return code.startsWith(before) && code.endsWith(after) && /^\d{1,9}$/.test(digits)
    ? Number(digits)
    : undefined;
}

function withYearMarked(code: string, year: number): string {
  const runs: string[] = code.match(/\d+/g) ?? [];
  for (const [name, digits] of Object.entries({ year: String(year), yy: String(year).slice(2) })) {
    const isApart = runs.length > 1 && runs.includes(digits);
    const rest = isApart ? '(?!\\d)' : `(?=\\d{${SHORTEST_NUMBER_AFTER_YEAR}})`;
    const marked = code.replace(new RegExp(`(?<!\\d)${digits}${rest}`), `{${name}}`);
    if (marked !== code) return marked;
  }
  return code;
}

/** The likely format of another program's code of that year. Its last number that is not the year is the running one. */
export function formatOfCode(code: string, year: number): string | undefined {
  const format = withYearMarked(code, year).replace(/\d+(?=\D*$)/, (digits) => '#'.repeat(digits.length));
  return isCodeFormat(format) ? format : undefined;
}

/** What the code before this one may be, whatever its format. There is none if the code does not hold that number. */
export function codesBefore(code: string, number: number): string[] {
  const [own, previous] = [String(number), String(number - 1)];
  return [...code.matchAll(new RegExp(`${own}(?!\\d)`, 'g'))].flatMap(({ index }) =>
    [previous, previous.padStart(own.length, '0')].map(
      (digits) => code.slice(0, index) + digits + code.slice(index + own.length),
    ),
  );
}
