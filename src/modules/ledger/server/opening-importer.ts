/** Reads an adviser's trial balance as it is printed, or a list of the members with what each has put in and is owed. */
import { sql } from 'kysely';
import { loadOpeningDay } from '@modules/opening/server';
import { invalid } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import { MAX_CENTS } from '@platform/domain/limits';
import { sum, type Cents } from '@platform/domain/numbers';
import type { ImportColumn } from '@platform/domain/spreadsheets/import-report';
import type { Context } from '@platform/server/context';
import { getRow, getRows } from '@platform/server/crud/get-rows';
import { create, remove, update } from '@platform/server/crud/operations';
import { changedIn } from '@platform/server/spreadsheets/import/corrections';
import { isOneOfWords } from '@platform/server/spreadsheets/import/headers';
import type {
  ColumnClaim,
  Corrections,
  Importer,
  ImportOptions,
  MatchHeader,
  Pairs,
} from '@platform/server/spreadsheets/import/importer';
import type { TableRow } from '@platform/server/spreadsheets/table';
import { loadSettings } from '@platform/server/settings/settings';
import { openingPurposeOf } from '../domain/opening';
import { netOf, openingBalances, type OpeningBalance } from '../resources/opening-balances';
import { ledger } from '../settings';

const amount = { kind: 'money', min: -MAX_CENTS } as const;
const date = { kind: 'date' } as const;

type Amounts = Partial<Record<`${string}Cents`, Cents>>;

const sidesOf = (cents: Cents): Pick<OpeningBalance, 'debitCents' | 'creditCents'> => ({
  debitCents: cents > 0 ? cents : null,
  creditCents: cents < 0 ? -cents : null,
});

async function createBalance(ctx: Context, values: AnyValues): Promise<OpeningBalance> {
  const day = values.date ?? (await loadOpeningDay(ctx));
  if (!day) throw invalid({ date: 'opening_day_missing' });
  return create(ctx, openingBalances, { ...values, date: day });
}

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

const trialBalance = ({ fields }: Importer): Partial<Importer> => ({
  fields: {
    ...{ ...fields, date, debitCents: amount, creditCents: amount, balanceCents: amount },
    ...{ debitBalanceCents: amount, creditBalanceCents: amount },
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

/** What is owed to the member and their capital, as debits. */
const debitsOf = ({
  balanceCents = 0,
  owesCents = 0,
  capitalCents = 0,
}: Amounts): Record<'memberDebts' | 'capital', Cents> => ({
  memberDebts: owesCents - balanceCents,
  capital: 0 - capitalCents,
});

async function createOwn(
  ctx: Context,
  { userId, date: day, ...amounts }: AnyValues,
): Promise<OpeningBalance[]> {
  const chart = await loadSettings(ctx, ledger);
  const debits = debitsOf(amounts as Amounts);
  const created: OpeningBalance[] = [];
  for (const purpose of ['capital', 'memberDebts'] as const) {
    const values = { userId, date: day, account: chart[purpose], ...sidesOf(debits[purpose]) };
    if (debits[purpose] !== 0) created.push(await createBalance(ctx, values));
  }
  return created;
}

async function compareOwn(ctx: Context, values: AnyValues): Promise<Pairs> {
  const chart = await loadSettings(ctx, ledger);
  const own = await getRows(ctx, openingBalances, { userId: values.userId });
  const capital = sum(own.filter(({ account }) => openingPurposeOf(chart, account) === 'capital').map(netOf));
  const [capitalCents, balanceCents] = [0 - capital, capital - sum(own.map(netOf))];
  const hasBalance = 'balanceCents' in values || 'owesCents' in values;
  return {
    capitalCents: [capitalCents, values.capitalCents ?? capitalCents],
    balanceCents: [balanceCents, hasBalance ? 0 - debitsOf(values as Amounts).memberDebts : balanceCents],
  };
}

const MEMBERS: Partial<Importer> = {
  fields: {
    userId: { ...openingBalances.fields.userId, required: true },
    ...{ capitalCents: { kind: 'money' }, balanceCents: amount, owesCents: amount, date },
  },
  nameField: 'userId',
  // One of a member's balances stands for them all.
  among: sql`id in (select min(id) from opening_balances group by "userId")`,
  updateKeys: [['userId']],
  corrections: {
    compare: (ctx, _, values) => compareOwn(ctx, values),
    async apply(ctx, _, values) {
      const amounts = Object.entries(await compareOwn(ctx, values)).map(
        ([name, [, to]]) => [name, to] as const,
      );
      for (const { id } of await getRows(ctx, openingBalances, { userId: values.userId }))
        await remove(ctx, openingBalances, id);
      return createOwn(ctx, { userId: values.userId, date: values.date, ...Object.fromEntries(amounts) });
    },
  },
  isEmpty: (values) => !Object.values(debitsOf(values as Amounts)).some(Boolean),
  async checkRepeat(ctx, values) {
    if (changedIn(await compareOwn(ctx, values)).length > 0)
      throw invalid({ userId: 'import_other_members_balance' });
  },
  async checkNew(ctx, { userId }) {
    if ((await getRows(ctx, openingBalances, { userId })).length > 0)
      throw invalid({ userId: 'import_member_repeated' });
    return {};
  },
  create: async (ctx, values) => (await createOwn(ctx, values))[0] as OpeningBalance,
};

export const openingImporter = (
  plain: Importer,
  _: Context,
  { balances }: ImportOptions,
): Partial<Importer> => ({
  options: { balances: ['accounts', 'members'] },
  ...(balances === 'members' ? MEMBERS : trialBalance(plain)),
});
