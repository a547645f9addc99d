const digits = (value: number, width: number) => String(Math.abs(value)).padStart(width, '0');
const signed = (cents: number) => (cents < 0 ? '1' : '2') + digits(cents, 14);
const day = (date: string) => date.slice(2).replaceAll('-', '');
const total = (amounts) => amounts.reduce((sum, cents) => sum + cents, 0);

/** One account's records. A movement is `[date, cents, text?]`. The default account is ES91 2100 0418 4502 0005 1332. */
export function accountLines(
  movements,
  { account = '210004180200051332', opening = 100_000, currency = '978' } = {},
) {
  const dates = movements.map(([date]) => date).sort();
  const amounts = movements.map(([, cents]) => cents);
  const side = (some) => digits(some.length, 5) + digits(total(some), 14);
  return [
    `11${account}${day(dates[0] ?? '2026-10-01')}${day(dates.at(-1) ?? '2026-10-01')}${signed(opening)}${currency}3COOPERATIVA DE PRUEBA`,
    ...movements.flatMap(([date, cents, text = '']) => [
      `22    0418${day(date)}${day(date)}04000${signed(cents)}${'0'.repeat(22)}`,
      ...(text.match(/.{1,76}/g) ?? []).map((part, index) => `230${index + 1}${part}`),
    ]),
    `33${account}${side(amounts.filter((cents) => cents < 0))}${side(amounts.filter((cents) => cents >= 0))}${signed(opening + total(amounts))}${currency}`,
  ];
}

export const closed = (lines: string[]) =>
  [...lines, `88${'9'.repeat(18)}${digits(lines.length, 6)}`]
    .map((line) => `${line.padEnd(80)}\r\n`)
    .join('');

export const norma43 = (movements, options?) => closed(accountLines(movements, options));
