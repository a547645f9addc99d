/** Reads an adviser's trial balance as it is printed. */
import { sql } from 'kysely';
import { invalid } from '@platform/domain/errors';
import { sum, type Cents } from '@platform/domain/numbers';
import type { ImportColumn } from '@platform/domain/spreadsheets/import-report';
import { getRow, getRows } from '@platform/server/crud/get-rows';
import { remove, update } from '@platform/server/crud/operations';
import { isOneOfWords } from '@platform/server/spreadsheets/import/headers';
import type {
  ColumnClaim,
  Corrections,
  Importer,
  MatchHeader,
} from '@platform/server/spreadsheets/import/importer';
import type { TableRow } from '@platform/server/spreadsheets/table';
import { netOf, openingBalances, type OpeningBalance } from '../resources/opening-balances';
import { amount, createBalance, date, sidesOf, type Amounts } from './imported-balance';

/** A single column of balances may have no sign, which the sums beside it then tell. */
function balanceOf({
  debitCents = 0,
  creditCents = 0,
  balanceCents,
  debitBalanceCents = 0,
  creditBalanceCents = 0,
}: Amounts): Cents {
  const moved = debitCents - creditCents;
  if (balanceCents === undefined) return moved + debitBalanceCents - creditBalanceCents;
  return balanceCents === -moved ? moved : balanceCents;
}

/** Beside the columns of balances, the sums of debits and credits may cover only part of the year. */
function leaveOutUnused(headers: string[], match: MatchHeader): (ColumnClaim | undefined)[] {
  const fields = headers.map((header) => match(header)?.field ?? '');
  const hasBalances = fields.includes('debitBalanceCents') && fields.includes('creditBalanceCents');
  const isSum = (field: string): boolean => ['debitCents', 'creditCents', 'balanceCents'].includes(field);
  // `Nombre` is the account's, not a person's.
  const isTitle = (index: number): boolean =>
    isOneOfWords('spreadsheets.words.accountTitle', headers[index] ?? '');
  return fields.map((field, index) =>
    (hasBalances && isSum(field)) || isTitle(index) ? { field: null } : undefined,
  );
}

/** A trial balance has neither dates nor owners. Any other file is a list of balances to take as they are. */
const isPlainList = (fields: (string | null)[]): boolean =>
  ['date', 'userId', 'contactId', 'projectId'].some((name) => fields.includes(name));

/** Some programs print it with dots, or with its name in the same cell. */
const accountIn = (cell: string): string => /^[\d.]*/.exec(cell)?.[0].replaceAll('.', '') ?? '';

/** A group's row adds up the accounts that start with its number. A total has words, or nothing, in its place. */
function subtotalsIn(rows: TableRow[], columns: ImportColumn[]): TableRow[] {
  const index = columns.findIndex(({ field }) => field === 'account');
  if (index < 0 || isPlainList(columns.map(({ field }) => field))) return [];
  const accountOf = ({ cells }: TableRow): string => accountIn(String(cells[index] ?? ''));
  const groups = new Set(
    rows
      .map(accountOf)
      .flatMap((account) => Array.from(account.slice(0, 12), (_, end) => account.slice(0, end))),
  );
  return rows.filter((row) => !accountOf(row) || groups.has(accountOf(row)));
}

const IS_A_TOTAL = sql<boolean>`"userId" is null and "projectId" is null`;

const accountCorrections: Corrections<OpeningBalance> = {
  compare: async (_, balance, { debitCents, creditCents }) => ({
    debitCents: [balance.debitCents, debitCents],
    creditCents: [balance.creditCents, creditCents],
  }),
  apply: (ctx, { id }, { debitCents, creditCents }) =>
    (debitCents ?? creditCents)
      ? update(ctx, openingBalances, id, { debitCents, creditCents })
      : remove(ctx, openingBalances, id),
  /** A file that balances is the whole trial balance, which leaves out the accounts that have come to zero. */
  async dropped(ctx, rows) {
    const amounts = (rows as OpeningBalance[]).map(netOf);
    if (sum(amounts) !== 0 || !amounts.some(Boolean)) return [];
    const listed = new Set(rows.map(({ account }) => account));
    return (await getRows(ctx, openingBalances, IS_A_TOTAL))
      .filter(({ account }) => !listed.has(account))
      .map((balance) => [balance, sidesOf(0)]);
  },
};

export const trialBalanceImporter = ({ fields }: Importer): Partial<Importer> => ({
  fields: {
    ...fields,
    date,
    debitCents: amount,
    creditCents: amount,
    balanceCents: amount,
    debitBalanceCents: amount,
    creditBalanceCents: amount,
    // Converting it leaves the number alone, which the record then checks.
    account: { kind: 'text', required: true },
  },
  among: IS_A_TOTAL,
  identity: ['account'],
  updateKeys: [['account']],
  corrections: accountCorrections,
  claimColumns: leaveOutUnused,
  subtotalsIn,
  forColumns: (given) =>
    isPlainList(given)
      ? { among: undefined, identity: [], updateKeys: [], corrections: undefined, checkRepeat: undefined }
      : {},
  convert: (values) => ({
    ...Object.fromEntries(Object.entries(values).filter(([name]) => name in fields)),
    account: accountIn(String(values.account)) || values.account,
    ...sidesOf(balanceOf(values as Amounts)),
  }),
  isEmpty: (values) => netOf(values as OpeningBalance) === 0,
  async checkRepeat(ctx, values, id) {
    if (netOf(await getRow(ctx, openingBalances, id)) !== netOf(values as OpeningBalance))
      throw invalid({ account: 'import_other_balance' });
  },
  create: createBalance,
});
