import { randomUUID } from 'node:crypto';
import { originalOf } from '@modules/invoices/server';
import { organisation } from '@platform/domain/organisation';
import type { BaseContext } from '@platform/server/context';
import { loadSettings } from '@platform/server/settings/settings';
import { verifactu, type Environment } from '../domain/settings';
import { agencyTimestamp } from './hash';
import {
  writeAnnulment,
  writeRegistration,
  type Annulment,
  type Invoice,
  type Link,
  type Registration,
  type WrittenRecord,
} from './record-xml';
import type { Chain, StoredRecord } from './tables';
import { faultOf } from './verify-chain';

/** Orden HAC/1177/2024, art. 16.2, until an answer gives another. */
const FIRST_WAIT_SECONDS = 60;

/** The chain stays locked until the transaction ends, so invoices of any series join it one at a time. */
function lockChain(ctx: BaseContext, environment: Environment, { issuer }: Invoice): Promise<Chain> {
  const counts = { length: 0, turn: 0, failures: 0, waitSeconds: FIRST_WAIT_SECONDS };
  return ctx.db
    .insertInto('verifactu_chains')
    .values({
      environment,
      issuerTaxId: issuer?.taxId ?? '',
      issuerName: issuer?.name ?? '',
      installation: randomUUID(),
      ...counts,
    })
    .onConflict((clash) => clash.columns(['environment', 'issuerTaxId']).doUpdateSet({ environment }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Art. 7.i: the last record is checked before the next is made. A fault is reported, and invoicing goes on. */
async function checkLastRecord(
  ctx: BaseContext,
  chain: Chain,
): Promise<{ last?: StoredRecord; isSound: boolean }> {
  const [last, beforeLast] = await ctx.db
    .selectFrom('verifactu_records')
    .selectAll()
    .where('chainId', '=', chain.id)
    .orderBy('position', 'desc')
    .limit(2)
    .execute();
  const isWhole = (last?.position ?? 0) === chain.length;
  return { last, isSound: isWhole && !(last && (await faultOf(last, beforeLast, ctx.clock()))) };
}

async function appendRecord(
  ctx: BaseContext,
  environment: Environment,
  invoice: Invoice,
  write: (
    link: Link,
  ) => WrittenRecord & Pick<StoredRecord, 'isAmendment' | 'isAnnulment' | 'reason' | 'recipient'>,
): Promise<void> {
  const settings = await loadSettings(ctx, verifactu);
  const { timeZone } = await loadSettings(ctx, organisation);
  const chain = await lockChain(ctx, environment, invoice);
  const { last, isSound } = await checkLastRecord(ctx, chain);
  // Read under the lock, so that times rise along the chain.
  const now = ctx.clock();
  const timestamp = agencyTimestamp(now, timeZone);
  const position = chain.length + 1;
  await ctx.db
    .insertInto('verifactu_records')
    .values({
      ...write({ settings, chain, previous: last, timestamp }),
      chainId: chain.id,
      position,
      invoiceId: invoice.id,
      code: invoice.code ?? '',
      date: invoice.date ?? '',
      generatedAt: now.toISOString(),
      state: 'pending',
      attempts: 0,
    })
    .execute();
  await ctx.db
    .updateTable('verifactu_chains')
    .set({ length: position, faultAt: isSound ? chain.faultAt : chain.length })
    .where('id', '=', chain.id)
    .execute();
}

export async function appendRegistration(
  ctx: BaseContext,
  environment: Environment,
  registration: Omit<Registration, 'original'>,
): Promise<void> {
  const { invoice, recipient, amendment } = registration;
  const original = await originalOf(ctx, invoice);
  await appendRecord(ctx, environment, invoice, (link) => ({
    ...writeRegistration({ ...registration, original }, link),
    isAmendment: amendment ? 1 : 0,
    isAnnulment: 0,
    reason: null,
    recipient: amendment ? JSON.stringify(recipient) : null,
  }));
}

export const appendAnnulment = (
  ctx: BaseContext,
  environment: Environment,
  annulment: Annulment,
): Promise<void> =>
  appendRecord(ctx, environment, annulment.invoice, (link) => ({
    ...writeAnnulment(annulment, link),
    isAmendment: 0,
    isAnnulment: 1,
    reason: annulment.reason ?? null,
    recipient: null,
  }));
