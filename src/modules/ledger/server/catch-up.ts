import { sql } from 'kysely';
import { ISSUED } from '@modules/invoices';
import { IN_FORCE } from '@modules/payrolls';
import { recordAudit } from '@platform/server/audit';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { allOf, ALWAYS, isOneOf } from '@platform/server/crud/scope';
import { inBatches } from '@platform/server/crud/storage';
import { untyped, type Predicate } from '@platform/server/db/tables';
import { takeTurns } from '@platform/server/db/take-turns';
import { loadSettings } from '@platform/server/settings/settings';
import type { JournalLine } from '../domain/journal';
import { ledger } from '../settings';
import { insertLines, linesOf } from './post';
import { SOURCES, type Source } from './sources';

const BATCH_SIZE = 500;

const isUnposted = (source: string, table: string): Predicate =>
  sql`not exists (select 1 from journal where source = ${source} and "sourceId" = ${sql.ref(`${table}.id`)})`;

async function postAll(
  ctx: BaseContext,
  { name: source, load, entryOf }: Source,
  where: Predicate,
): Promise<number> {
  const chart = await loadSettings(ctx, ledger);
  const missing = await untyped(ctx.db)
    .selectFrom(source)
    .select('id')
    .where(allOf([where, isUnposted(source, source)]))
    .execute();
  let count = 0;
  for (const ids of inBatches(
    missing.map(({ id }) => Number(id)),
    BATCH_SIZE,
  )) {
    const lines: JournalLine[] = [];
    for (const document of await load(ctx, ids))
      lines.push(
        ...linesOf(chart, { source, sourceId: document.id, serial: 1 }, await entryOf(ctx, document)),
      );
    await insertLines(ctx, lines);
    count += lines.filter(({ position }) => position === 0).length;
  }
  return count;
}

const LATE_POSTING = { resource: ledger.name, action: 'post-missing' };

export const loadLatePostings = (ctx: BaseContext): Promise<{ at: string; recordLabel: string | null }[]> =>
  ctx.db
    .selectFrom('audit')
    .select(['at', 'recordLabel'])
    .where((eb) => eb.and(LATE_POSTING))
    .orderBy('id')
    .execute();

/** Posts the documents that were stored before there was a journal. It changes none of them. */
export function postStoredDocuments(outer: BaseContext): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    await takeTurns(ctx);
    const hadJournal = await ctx.db.selectFrom('journal').select('source').limit(1).executeTakeFirst();
    const count =
      (await postAll(ctx, SOURCES.invoices, isOneOf('status', ISSUED))) +
      (await postAll(ctx, SOURCES.payrolls, isOneOf('status', IN_FORCE))) +
      (await postAll(ctx, SOURCES.payments, ALWAYS));
    // A journal in use has lost them, and mending it must not hide that from `tramoia check`.
    if (hadJournal && count > 0)
      await recordAudit(ctx, LATE_POSTING.resource, LATE_POSTING.action, { id: 0, label: String(count) });
  });
}
