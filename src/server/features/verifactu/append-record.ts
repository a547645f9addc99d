import { randomUUID } from 'node:crypto';
import { conflict, invalid } from '@domain/errors';
import type { Values } from '@domain/fields';
import { invoices } from '@domain/resources/bills/invoices';
import { organisation } from '@domain/resources/settings/organisation';
import {
  environmentOn,
  verifactu,
  type AMENDMENT_FIELDS,
  type Environment,
} from '@domain/verifactu/settings';
import { recordAudit } from '@server/audit/audit';
import type { BaseContext } from '@server/context';
import { loadRow } from '@server/crud/load-rows';
import { loadSettings, today } from '@server/settings/settings';
import { agencyTimestamp } from './hash';
import { recordsOfInvoice } from './read-records';
import { writeRecord, type Invoice, type Recipient, type RecordSource } from './record-xml';
import type { Chain, StoredRecord } from './tables';
import { faultOf } from './verify-chain';

/** The service takes no invoice from before the Order that set it up. */
const EARLIEST_INVOICE = '2024-10-28';
/** Orden HAC/1177/2024, art. 16.2, until an answer gives another. */
const FIRST_WAIT_SECONDS = 60;

/** The chain stays locked until the transaction ends, so invoices of any series join it one at a time. */
function lockChain(ctx: BaseContext, environment: Environment, { issuer }: Invoice): Promise<Chain> {
  const issuerTaxId = issuer?.taxId ?? '';
  if (issuerTaxId.length !== 9) throw conflict('verifactu_needs_spanish_tax_id');
  const counts = { length: 0, turn: 0, failures: 0, waitSeconds: FIRST_WAIT_SECONDS };
  return ctx.db
    .insertInto('verifactu_chains')
    .values({
      environment,
      issuerTaxId,
      issuerName: issuer?.name ?? '',
      installation: randomUUID(),
      ...counts,
    })
    .onConflict((clash) => clash.columns(['environment', 'issuerTaxId']).doUpdateSet({ environment }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Art. 7.i: the last record is checked before the next is made. A fault is reported, and invoicing goes on. */
async function checkedTail(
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
  { recipient, amendment }: Pick<RecordSource, 'recipient' | 'amendment'>,
): Promise<void> {
  const original = invoice.correctsId ? await loadRow(ctx, invoices, invoice.correctsId) : undefined;
  const settings = await loadSettings(ctx, verifactu);
  const { timeZone } = await loadSettings(ctx, organisation);
  const chain = await lockChain(ctx, environment, invoice);
  const { last, isSound } = await checkedTail(ctx, chain);
  // Read under the lock, so that times rise along the chain.
  const now = ctx.clock();
  const timestamp = agencyTimestamp(now, timeZone);
  const position = chain.length + 1;
  await ctx.db
    .insertInto('verifactu_records')
    .values({
      ...writeRecord({ invoice, original, recipient, amendment, settings, chain, previous: last, timestamp }),
      ...{
        chainId: chain.id,
        position,
        invoiceId: invoice.id,
        code: invoice.code ?? '',
        date: invoice.date ?? '',
      },
      ...{ isAmendment: amendment ? 1 : 0, generatedAt: now.toISOString(), state: 'pending', attempts: 0 },
    })
    .execute();
  await ctx.db
    .updateTable('verifactu_chains')
    .set({ length: position, faultAt: isSound ? chain.faultAt : chain.length })
    .where('id', '=', chain.id)
    .execute();
}

const customerOf = ({ customer }: Invoice): Recipient => customer ?? { name: '', taxId: null, country: null };

/** Call it in the transaction that issues the invoice: what the tax agency is sure to reject undoes the issue. */
export async function recordIssue(ctx: BaseContext, invoice: Invoice): Promise<void> {
  const environment = environmentOn(await loadSettings(ctx, verifactu), await today(ctx));
  if (!environment) return;
  const date = invoice.date ?? '';
  if (date < EARLIEST_INVOICE) throw invalid({ date: 'verifactu_too_early' });
  if (invoice.serviceDate && invoice.serviceDate > date)
    throw invalid({ serviceDate: 'verifactu_service_after_issue' });
  await appendRecord(ctx, environment, invoice, { recipient: customerOf(invoice) });
}

/** A `Subsanacion`: a new record for the same invoice, flagged as AEAT's validations (section 6.1) require. */
export async function amendRecord(
  ctx: BaseContext,
  invoice: Invoice,
  { customerName, customerTaxId, notInCensus }: Values<typeof AMENDMENT_FIELDS>,
): Promise<void> {
  const records = await recordsOfInvoice(ctx, invoice.id);
  const latest = records.at(-1);
  if (!latest?.needsAmendment) throw conflict('action_not_available');
  const isStored = records.some(({ state }) => state !== 'rejected');
  const customer = customerOf(invoice);
  await appendRecord(ctx, latest.environment, invoice, {
    recipient: {
      ...customer,
      name: customerName ?? customer.name,
      taxId: customerTaxId ?? customer.taxId,
      notInCensus,
    },
    amendment: !isStored ? 'X' : latest.state === 'rejected' ? 'S' : 'N',
  });
  await recordAudit(ctx, invoices.name, 'verifactu-amend', invoice);
}
