import { sql } from 'kysely';
import { loadOpeningDay } from '@modules/opening/server';
import { formatDay, type Day } from '@platform/domain/dates';
import { conflict, invalid, rethrowAsConflict } from '@platform/domain/errors';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { inBatches } from '@platform/server/crud/storage';
import { createRecord, deleteRecord, updateRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import { loadSettings } from '@platform/server/settings/settings';
import { MEMBERS_PURPOSES, openingPurposeOf } from '../domain/opening';
import { openingBalances, type OpeningBalance } from '../resources/opening-balances';
import { ledger, type Purpose } from '../settings';
import { openingImporter } from './opening-importer';
import { post } from './post';
import { posting, SOURCES, type Source } from './sources';
import { hasOneSide, refuseLocked } from './typed-entries';

async function postOpening(ctx: Context, balance: OpeningBalance): Promise<OpeningBalance> {
  // Taken off first, as only its account may have changed.
  await post(ctx, openingBalances.name, balance.id, undefined);
  await posting(SOURCES.openingBalances)(ctx, balance);
  return balance;
}

/** The other accounts are not kept by member or by project, so such a row would count twice beside their total. */
async function checkOwner(
  ctx: Context,
  { account, userId, projectId }: Pick<OpeningBalance, 'account' | 'userId' | 'projectId'>,
): Promise<void> {
  const purpose = openingPurposeOf(await loadSettings(ctx, ledger), account);
  const members: (Purpose | null)[] = [...MEMBERS_PURPOSES, 'capital'];
  if (userId && !members.includes(purpose)) throw invalid({ userId: 'not_a_members_account' });
  if (projectId && (userId || purpose !== 'fund')) throw invalid({ projectId: 'not_a_funds_account' });
}

/** Those of the opening day can be mended after a lock, and the change is then posted on the first open day. */
export const openings = defineBehaviour(openingBalances, {
  importer: openingImporter,
  async prepare(ctx, next, previous) {
    const openingDay = await loadOpeningDay(ctx);
    if (!openingDay) await refuseLocked(ctx, next.date, previous?.date);
    else if (next.date !== openingDay)
      throw invalid({ date: 'not_the_opening_day' }, { date: formatDay(openingDay) });
    if (!hasOneSide(next)) throw invalid({ debitCents: 'debit_or_credit' });
    if (openingDay) await checkOwner(ctx, next);
    return {};
  },
  create: async (ctx, input) => postOpening(ctx, await createRecord(ctx, openingBalances, input)),
  update: async (ctx, id, input) => postOpening(ctx, await updateRecord(ctx, openingBalances, id, input)),
  async remove(ctx, id) {
    const { date } = await getRow(ctx, openingBalances, id);
    await deleteRecord(ctx, openingBalances, id);
    if (!(await loadOpeningDay(ctx))) await refuseLocked(ctx, date).catch(rethrowAsConflict);
    await post(ctx, openingBalances.name, id, undefined);
  },
});

/** The balances take the new day, and each document up to it is posted as that day has it. */
export async function followOpeningDay(
  ctx: Context,
  { openingDay, until }: { openingDay: Day | null; until: Day },
): Promise<void> {
  const { lockedUntil } = await loadSettings(ctx, ledger);
  if (lockedUntil) throw conflict('opening_day_locked', { date: formatDay(lockedUntil) });
  for (const balance of await getRowsUnchecked(ctx, openingBalances, {}))
    await postOpening(
      ctx,
      await changeRow(ctx, openingBalances, balance, { date: openingDay ?? balance.date }),
    );
  const { invoices, purchases, payrolls, settlements, advances, payments } = SOURCES;
  for (const source of [invoices, purchases, payrolls, settlements, advances, payments] as Source[]) {
    const { rows } = await sql<{ id: number }>`
      select id from ${sql.table(source.table)} where date <= ${until} or id in (
        select "sourceId" from journal where source = ${source.name} and "documentDate" <= ${until})
      order by id`.execute(ctx.db);
    for (const ids of inBatches(rows.map(({ id }) => id)))
      for (const document of await source.load(ctx, ids)) await posting(source)(ctx, document);
  }
}
