import type { TFunction } from 'i18next';
import { sql } from 'kysely';
import { z } from 'zod';
import { forbidden } from '@platform/domain/errors';
import type { Cents } from '@platform/domain/numbers';
import { fieldLabel } from '@platform/domain/texts';
import { daySchema } from '@platform/domain/validation/schemas';
import type { BaseContext, Context } from '@platform/server/context';
import { allOf, ALWAYS, isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { idParam } from '@platform/server/http/api';
import { loadSettings } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import {
  JOURNAL_PAGE_SIZE,
  mayReadBooks,
  purposeOf,
  type Balance,
  type JournalPage,
} from '../domain/journal';
import { ledger, type ChartOfAccounts } from '../settings';

const optionalId = idParam.optional();

export const PERIOD_QUERY = z.strictObject({ from: daySchema.optional(), to: daySchema.optional() });

export const JOURNAL_QUERY = PERIOD_QUERY.extend({
  /** The accounts that start with these digits. */
  account: z
    .string()
    .regex(/^\d{1,12}$/)
    .optional(),
  /** One or more, with commas. */
  purpose: z.string().max(300).optional(),
  result: z.stringbool().optional(),
  userId: optionalId,
  contactId: optionalId,
  projectId: optionalId,
});

export type JournalFilter = z.output<typeof JOURNAL_QUERY>;

export function requireBooks({ actor }: Context): void {
  if (!mayReadBooks(actor.ability)) throw forbidden();
}

export function journalWhere({ from, to, account, purpose, result, ...keys }: JournalFilter): Predicate {
  return allOf([
    from ? sql`journal.date >= ${from}` : ALWAYS,
    to ? sql`journal.date <= ${to}` : ALWAYS,
    account ? sql`account like ${`${account}%`}` : ALWAYS,
    purpose ? isOneOf('purpose', purpose.split(',')) : ALWAYS,
    result ? sql`account >= '6'` : ALWAYS,
    ...Object.entries(keys).map(([name, id]) => (id ? isOneOf(`journal.${name}`, [id]) : ALWAYS)),
  ]);
}

const DEBITS = sql<Cents>`coalesce(sum(case when cents > 0 then cents end), 0)`.as('debitCents');
const CREDITS = sql<Cents>`coalesce(sum(case when cents < 0 then -cents end), 0)`.as('creditCents');

/** Debits less credits. Checks no access. */
export async function sumJournal(ctx: BaseContext, filter: JournalFilter): Promise<Cents> {
  const total = ctx.db
    .selectFrom('journal')
    .select(sql<Cents>`coalesce(sum(cents), 0)`.as('cents'))
    .where(journalWhere(filter));
  return (await total.executeTakeFirstOrThrow()).cents;
}

/** In the order of the books, with the name of each line's member or contact. Checks no access. */
export function loadJournalLines(
  ctx: BaseContext,
  filter: JournalFilter,
  page?: number,
): Promise<JournalPage['lines']> {
  const party = sql<string | null>`coalesce(
    (select label from users where id = journal."userId"), (select label from contacts where id = journal."contactId"))`;
  return ctx.db
    .selectFrom('journal')
    .selectAll()
    .select(party.as('party'))
    .where(journalWhere(filter))
    .orderBy(sql`date, source = 'payments', source, "sourceId", serial, position`)
    .$if(page !== undefined, (query) =>
      query.limit(JOURNAL_PAGE_SIZE).offset(((page ?? 1) - 1) * JOURNAL_PAGE_SIZE),
    )
    .execute();
}

export async function readJournal(
  ctx: Context,
  { page, ...filter }: JournalFilter & { page: number },
): Promise<JournalPage> {
  requireBooks(ctx);
  const totals = ctx.db
    .selectFrom('journal')
    .select([sql<number>`count(*)`.as('total'), DEBITS, CREDITS])
    .where(journalWhere(filter));
  return { ...(await totals.executeTakeFirstOrThrow()), lines: await loadJournalLines(ctx, filter, page) };
}

export function accountName(t: TFunction, chart: ChartOfAccounts, account: string): string {
  const purpose = purposeOf(chart, account);
  return purpose ? fieldLabel(t, ledger.name, purpose) : '';
}

export async function readBalances(ctx: Context, period: JournalFilter): Promise<Balance[]> {
  requireBooks(ctx);
  const chart = await loadSettings(ctx, ledger);
  const rows = await ctx.db
    .selectFrom('journal')
    .select(['account', DEBITS, CREDITS])
    .where(journalWhere(period))
    .groupBy('account')
    .orderBy('account')
    .execute();
  return rows.map((row) => ({ ...row, name: accountName(translator(ctx.locale), chart, row.account) }));
}
