import { sql } from 'kysely';
import { invoices, ISSUED } from '@modules/invoices';
import type { Payment } from '@modules/payments/server';
import { IN_FORCE, payrolls } from '@modules/payrolls';
import type { Resource, Row } from '@platform/domain/resource';
import { recordAudit } from '@platform/server/audit';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { allOf, ALWAYS, isOneOf } from '@platform/server/crud/scope';
import { inBatches } from '@platform/server/crud/storage';
import { untyped, type Predicate } from '@platform/server/db/tables';
import { takeTurns } from '@platform/server/db/take-turns';
import { loadSettings } from '@platform/server/settings/settings';
import type { Entry, JournalLine } from '../domain/journal';
import { ledger } from '../settings';
import { invoiceEntry, payslipEntry } from './document-entries';
import { paymentEntry } from './payment-entries';
import { insertLines, linesOf } from './post';

const BATCH_SIZE = 500;

const isUnposted = (source: string, table: string): Predicate =>
  sql`not exists (select 1 from journal where source = ${source} and "sourceId" = ${sql.ref(`${table}.id`)})`;

async function postAll<Document extends { id: number }>(
  ctx: BaseContext,
  source: string,
  where: Predicate,
  load: (ids: number[]) => Promise<Document[]>,
  entryOf: (ctx: BaseContext, document: Document) => Promise<Entry | undefined>,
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
    for (const document of await load(ids))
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
    const rowsOf =
      <R extends Resource>(resource: R) =>
      (ids: number[]): Promise<Row<R>[]> =>
        peekRowsUnchecked(ctx, resource, { id: ids });
    const paymentsOf = (ids: number[]): Promise<Payment[]> =>
      ctx.db.selectFrom('payments').selectAll().where('id', 'in', ids).execute();
    const hadJournal = await ctx.db.selectFrom('journal').select('source').limit(1).executeTakeFirst();
    const count =
      (await postAll(ctx, invoices.name, isOneOf('status', ISSUED), rowsOf(invoices), invoiceEntry)) +
      (await postAll(ctx, payrolls.name, isOneOf('status', IN_FORCE), rowsOf(payrolls), payslipEntry)) +
      (await postAll(ctx, 'payments', ALWAYS, paymentsOf, paymentEntry));
    // A journal in use has lost them, and mending it must not hide that from `tramoia check`.
    if (hadJournal && count > 0)
      await recordAudit(ctx, LATE_POSTING.resource, LATE_POSTING.action, { id: 0, label: String(count) });
  });
}
