/** Reads account statements in the Spanish banks' Norma 43 (AEB Cuaderno 43, 2012). Positions start at 1, as there. */
import { isDay, type Day } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { MAX_CENTS } from '@platform/domain/limits';
import { sum, type Cents } from '@platform/domain/numbers';

export interface Movement {
  date: Day;
  valueDate: Day;
  /** Money coming in is positive. */
  amountCents: Cents;
  balanceCents: Cents;
  /** The bank's text, then its references. */
  description: string;
}

export interface Statement {
  /** Bank, branch and account number: 18 digits, without check digits. */
  account: string;
  holder: string;
  /** ISO 4217, in digits. */
  currency: string;
  startDate: Day;
  endDate: Day;
  openingCents: Cents;
  closingCents: Cents;
  debitCents: Cents;
  creditCents: Cents;
  /** A balance had no sign, or the closing one was left at zero, so the movements gave it. */
  balanceAssumed: boolean;
  movements: Movement[];
}

export interface StatementFile {
  statements: Statement[];
  /** Banks often miscount in the closing record, and every account has totals of its own, so this refuses nothing. */
  miscounted: boolean;
  /** It is several files, one after another. */
  joined: boolean;
}

export const EURO = '978';
const RECORD_LENGTH = 80;
const MAX_TEXT_RECORDS = 5;
const DEBIT = '1';
const CREDIT = '2';

class Line {
  readonly code: string;

  constructor(
    private readonly content: string,
    readonly number: number,
  ) {
    this.code = content.slice(0, 2);
  }

  refuse(errorCode: string): never {
    throw new AppError(400, errorCode, { params: { line: this.number } });
  }

  checkLength(): void {
    if (this.content.length > RECORD_LENGTH) this.refuse('statement_line_too_long');
  }

  /** Banks trim the blanks at the end of a line. */
  text(from: number, to: number): string {
    return this.content.slice(from - 1, to).padEnd(to - from + 1);
  }

  digits(from: number, to: number): string {
    const text = this.text(from, to);
    return /^\d+$/.test(text) ? text : this.refuse('statement_bad_number');
  }

  day(from: number): Day {
    const day = this.text(from, from + 5).replace(/(..)(..)(..)/, '20$1-$2-$3');
    return isDay(day) ? day : this.refuse('statement_bad_date');
  }

  cents(from: number): number {
    const cents = Number(this.digits(from, from + 13));
    return cents <= MAX_CENTS ? cents : this.refuse('statement_bad_number');
  }

  sign(at: number): string {
    const sign = this.text(at, at);
    return sign === DEBIT || sign === CREDIT ? sign : this.refuse('statement_bad_number');
  }

  signedCents(at: number): number {
    return this.sign(at) === DEBIT ? 0 - this.cents(at + 1) : this.cents(at + 1);
  }

  /** Some banks leave a balance's sign at zero, or blank. */
  isUnsigned(at: number): boolean {
    return ['0', ' '].includes(this.text(at, at));
  }

  balance(at: number): number {
    return this.isUnsigned(at) ? this.cents(at + 1) : this.signedCents(at);
  }
}

/** Hands out the lines in order, each only if it is the kind of record that may come next. */
class Lines {
  private position = 0;
  private readonly lines: Line[];

  constructor(text: string) {
    // Where files were joined, DOS's end mark or a byte order mark opens a line. Other control characters become blanks.
    const rows = text.split(/\r\n|\r|\n/).map((row) =>
      row
        .replace(/^\p{C}+/u, '')
        .replace(/[\p{C}\u2028\u2029]/gu, ' ')
        .trimEnd(),
    );
    // A file straight from a mainframe has no line ends at all.
    const records = rows.filter(Boolean).length === 1 ? (rows.join('').match(/.{1,80}/g) ?? []) : rows;
    this.lines = records.flatMap((record, index) => (record.trim() ? new Line(record, index + 1) : []));
  }

  get taken(): number {
    return this.position;
  }

  takeIf(code: string): Line | undefined {
    const line = this.lines[this.position];
    if (line?.code !== code) return undefined;
    line.checkLength();
    this.position += 1;
    return line;
  }

  take(code: string): Line {
    return this.takeIf(code) ?? this.refuseNext();
  }

  get isAtEnd(): boolean {
    return this.position === this.lines.length;
  }

  private refuseNext(): never {
    const next = this.lines[this.position];
    if (this.position === 0) return (next ?? new Line('', 1)).refuse('statement_not_norma43');
    return (
      next?.refuse('statement_unexpected_line') ?? (this.lines.at(-1) as Line).refuse('statement_cut_short')
    );
  }
}

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function describe(movement: Line, lines: Lines): string {
  let text = '';
  // Not trimmed one by one: a word may run on from one record into the next.
  for (let count = 0; count < MAX_TEXT_RECORDS; count += 1) text += lines.takeIf('23')?.text(5, 80) ?? '';
  lines.takeIf('24');
  const references = movement.text(53, 80).replace(/^0{12}/, '');
  return tidy(`${text} ${/[^0\s]/.test(references) ? references : ''}`);
}

function readStatement(header: Line, lines: Lines): Statement {
  const opening = {
    account: header.digits(3, 20),
    startDate: header.day(21),
    endDate: header.day(27),
    openingCents: header.balance(33),
    currency: header.digits(48, 50),
    holder: tidy(header.text(52, 77)),
  };
  if (opening.endDate < opening.startDate) header.refuse('statement_bad_date');

  const movements: Movement[] = [];
  const debits: number[] = [];
  const credits: number[] = [];
  let balanceCents = opening.openingCents;
  for (let line = lines.takeIf('22'); line; line = lines.takeIf('22')) {
    const dates = { date: line.day(11), valueDate: line.day(17) };
    const amountCents = line.signedCents(28);
    (line.sign(28) === DEBIT ? debits : credits).push(Math.abs(amountCents));
    balanceCents += amountCents;
    movements.push({ ...dates, amountCents, balanceCents, description: describe(line, lines) });
  }

  const footer = lines.take('33');
  if (footer.digits(3, 20) !== opening.account) footer.refuse('statement_other_account');
  const agrees = (amounts: number[], at: number): boolean =>
    Number(footer.digits(at, at + 4)) === amounts.length &&
    Number(footer.digits(at + 5, at + 18)) === sum(amounts);
  if (!agrees(debits, 21) || !agrees(credits, 40)) footer.refuse('statement_totals_differ');
  const stated = footer.balance(59);
  const isAssumed = stated === 0 || (footer.isUnsigned(59) && stated === Math.abs(balanceCents));
  if (stated !== balanceCents && !isAssumed) footer.refuse('statement_balance_differs');
  return {
    ...opening,
    balanceAssumed: stated !== balanceCents || header.isUnsigned(33) || footer.isUnsigned(59),
    closingCents: balanceCents,
    debitCents: sum(debits),
    creditCents: sum(credits),
    movements,
  };
}

/** Returns every account in the file, or refuses the whole of it with the number of the first line at fault. */
export function readNorma43(text: string): StatementFile {
  const lines = new Lines(text);
  const statements: Statement[] = [];
  let [files, miscounted] = [0, false];
  do {
    const start = lines.taken;
    // The file header of the 1986 edition, which some banks still write.
    lines.takeIf('00');
    for (let header: Line | undefined = lines.take('11'); header; header = lines.takeIf('11'))
      statements.push(readStatement(header, lines));
    const counted = lines.taken - start;
    if (Number(lines.take('88').text(21, 26)) !== counted) miscounted = true;
    files += 1;
  } while (!lines.isAtEnd);
  return { statements, miscounted, joined: files > 1 };
}

type Irregularities = Pick<StatementFile, 'miscounted' | 'joined'> & Pick<Statement, 'balanceAssumed'>;

/** The codes of the warnings about a statement that was read in spite of them. */
export const statementWarnings = ({ miscounted, joined, balanceAssumed }: Irregularities): string[] => [
  ...(miscounted ? ['statement_miscounted'] : []),
  ...(joined ? ['statement_joined'] : []),
  ...(balanceAssumed ? ['statement_balance_assumed'] : []),
];
