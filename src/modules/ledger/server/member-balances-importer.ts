/** Reads a list of the members with what each has put in and is owed. */
import { sql } from 'kysely';
import { invalid } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { remove } from '@platform/server/crud/operations';
import { changedIn } from '@platform/server/spreadsheets/import/corrections';
import type { Importer, Pairs } from '@platform/server/spreadsheets/import/importer';
import { loadSettings } from '@platform/server/settings/settings';
import { openingPurposeOf } from '../domain/opening';
import { netOf, openingBalances, type OpeningBalance } from '../resources/opening-balances';
import { ledger } from '../settings';
import { amount, createBalance, date, sidesOf, type Amounts } from './imported-balance';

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

export const memberBalancesImporter: Partial<Importer> = {
  fields: {
    userId: { ...openingBalances.fields.userId, required: true },
    capitalCents: { kind: 'money' },
    balanceCents: amount,
    owesCents: amount,
    date,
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
