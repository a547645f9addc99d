import { sql, type SelectQueryBuilder } from 'kysely';
import type { BaseContext } from '@platform/server/context';
import type { Predicate, Tables } from '@platform/server/db/tables';
import type { ChainSummary, Recipient, RecordSummary } from '../domain/records';
import { faultOf } from './verify-chain';

/** Error 2004 only says that the record arrived late, which no amendment can mend. */
const isSettled = (alias: string): Predicate => {
  const [state, errorCode] = [sql.ref(`${alias}.state`), sql.ref(`${alias}.errorCode`)];
  return sql`(${state} = 'accepted' or (${state} = 'accepted_with_errors' and coalesce(${errorCode}, 0) = 2004))`;
};

const IS_LATEST: Predicate = sql`not exists (select 1 from verifactu_records as later
  where later."invoiceId" = record."invoiceId" and later.id > record.id)`;

/** AEAT's developer FAQ 17, case 2.a: once a corrective's record is accepted, nothing more is due on the original. */
const IS_CORRECTED: Predicate = sql`exists (select 1 from invoices as corrective
  join verifactu_records as its on its."invoiceId" = corrective.id
  where corrective."correctsId" = record."invoiceId" and corrective.status <> 'annulled'
    and its."chainId" = record."chainId" and its.id > record.id and ${isSettled('its')})`;

/** Without a record at the tax agency, an annulment that it refuses leaves nothing to undo. */
const IS_HELD: Predicate = sql`exists (select 1 from verifactu_records as held
  where held."invoiceId" = record."invoiceId" and held.state in ('accepted', 'accepted_with_errors'))`;

const NEEDS_AMENDMENT: Predicate = sql`(record.state in ('rejected', 'set_aside', 'accepted_with_errors')
  and not ${isSettled('record')} and ${IS_LATEST} and not ${IS_CORRECTED}
  and (record."isAnnulment" = 0 or ${IS_HELD}))`;

const CAN_AMEND: Predicate = sql`(record.state <> 'pending' and ${IS_LATEST}
  and (record."isAnnulment" = 0 or not ${isSettled('record')}))`;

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

const parseRecipient = (json: string | null | undefined): Recipient | null =>
  json ? (JSON.parse(json) as Recipient) : null;

/** The customer as the invoice's latest amendment states them. */
export async function loadAmendedRecipient(ctx: BaseContext, invoiceId: number): Promise<Recipient | null> {
  const latest = await ctx.db
    .selectFrom('verifactu_records')
    .select('recipient')
    .where('invoiceId', '=', invoiceId)
    .where('recipient', 'is not', null)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return parseRecipient(latest?.recipient);
}

/** The records of a chain that wait to be sent, oldest first. */
export const selectPending = (
  ctx: BaseContext,
  chainId: number,
): SelectQueryBuilder<Tables, 'verifactu_records', object> =>
  ctx.db
    .selectFrom('verifactu_records')
    .where('state', '=', 'pending')
    .where('chainId', '=', chainId)
    .orderBy('position');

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
    .select([
      'chain.environment',
      sql<boolean | number>`${NEEDS_AMENDMENT}`.as('needsAmendment'),
      sql<boolean | number>`${CAN_AMEND}`.as('canAmend'),
    ])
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
      isAnnulment: Boolean(row.isAnnulment),
      recipient: parseRecipient(row.recipient),
      needsAmendment: Boolean(row.needsAmendment),
      canAmend: Boolean(row.canAmend),
      fault: await faultOf(row, previous, ctx.now),
    });
  }
  return summaries;
}

/** Oldest first: the record of its issue, then its amendments and annulments. */
export const loadInvoiceRecords = async (ctx: BaseContext, invoiceId: number): Promise<RecordSummary[]> =>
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
    const next = await selectPending(ctx, chain.id)
      .select(['id', 'invoiceId', 'code'])
      .limit(1)
      .executeTakeFirst();
    summaries.push({ ...chain, ...counts, next: next ?? null, halted: Boolean(chain.halted) });
  }
  return summaries;
}
