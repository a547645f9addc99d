import { sql } from 'kysely';
import type { ChainSummary, RecordSummary } from '@domain/verifactu/records';
import type { BaseContext } from '@server/context';
import type { Predicate } from '@server/db/tables';
import { faultOf } from './verify-chain';

/** Error 2004 only says that the record arrived late, which no amendment can mend. */
export const NEEDS_AMENDMENT: Predicate = sql`(record.state in ('rejected', 'accepted_with_errors')
  and (record.state = 'rejected' or record."errorCode" is distinct from 2004)
  and not exists (select 1 from verifactu_records as later
    where later."invoiceId" = record."invoiceId" and later.id > record.id))`;

const IS_PENDING: Predicate = sql`record.state = 'pending'`;

export const RECORD_VIEWS = { all: sql<boolean>`1 = 1`, pending: IS_PENDING, to_amend: NEEDS_AMENDMENT };

export async function countRecords(ctx: BaseContext, where: Predicate): Promise<number> {
  const { total } = await ctx.db
    .selectFrom('verifactu_records as record')
    .select(sql<number>`count(*)`.as('total'))
    .where(where)
    .executeTakeFirstOrThrow();
  return total;
}

/** Newest first, each checked against the one before it in its chain. */
export async function listRecords(
  ctx: BaseContext,
  where: Predicate,
  { offset = 0, limit = 100 } = {},
): Promise<RecordSummary[]> {
  const rows = await ctx.db
    .selectFrom('verifactu_records as record')
    .innerJoin('verifactu_chains as chain', 'chain.id', 'record.chainId')
    .selectAll('record')
    .select(['chain.environment', sql<boolean | number>`${NEEDS_AMENDMENT}`.as('needsAmendment')])
    .where(where)
    .orderBy('record.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const summaries: RecordSummary[] = [];
  for (const row of rows) {
    const { xml, chainId, date, attempts, answeredAt, ...shown } = row;
    const previous = await ctx.db
      .selectFrom('verifactu_records')
      .selectAll()
      .where('chainId', '=', chainId)
      .where('position', '=', row.position - 1)
      .executeTakeFirst();
    summaries.push({
      ...shown,
      isAmendment: Boolean(row.isAmendment),
      needsAmendment: Boolean(row.needsAmendment),
      fault: await faultOf(row, previous, ctx.now),
    });
  }
  return summaries;
}

/** Oldest first: the record of its issue, then its amendments. */
export const recordsOfInvoice = async (ctx: BaseContext, invoiceId: number): Promise<RecordSummary[]> =>
  (await listRecords(ctx, sql`record."invoiceId" = ${invoiceId}`)).reverse();

export async function summariseChains(
  ctx: BaseContext,
): Promise<(ChainSummary & { faultAt: number | null })[]> {
  const chains = await ctx.db
    .selectFrom('verifactu_chains')
    .select([
      'id',
      'environment',
      'issuerTaxId',
      'length',
      'lastSentAt',
      'nextSendAt',
      'lastError',
      'halted',
      'faultAt',
    ])
    .orderBy('id', 'desc')
    .execute();
  const summaries = [];
  for (const chain of chains) {
    const count = (where: Predicate): Promise<number> =>
      countRecords(ctx, sql`record."chainId" = ${chain.id} and ${where}`);
    const counts = { pending: await count(IS_PENDING), toAmend: await count(NEEDS_AMENDMENT) };
    summaries.push({ ...chain, ...counts, halted: Boolean(chain.halted) });
  }
  return summaries;
}
