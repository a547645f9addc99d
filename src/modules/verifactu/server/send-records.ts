/** Delivers the records in order, under the flow control of Orden HAC/1177/2024, art. 16. */
import { sql } from 'kysely';
import { loadCredentials, type Credentials } from '@modules/certificate/server';
import { HOUR_MS, MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { organisation } from '@platform/domain/organisation';
import { messageOf } from '@platform/server/config';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { isDemo } from '@platform/server/demo/demo-mark';
import { isRehearsal } from '@platform/server/rehearsal';
import { loadSettings, today } from '@platform/server/settings/settings';
import { verifactu, type VerifactuSettings } from '../domain/settings';
import { checkDuplicates } from './check-duplicates';
import { readAnswer, writeMessage, type Answer, type Header } from './message';
import { agencyUrl, postMessage, TIMEOUT_MS, type Post } from './post-message';
import { selectPending } from './read-records';
import type { Chain, StoredRecord } from './tables';

const MAX_BATCH = 1_000;
/** If the instance that was sending dies, another takes over after this long. */
const CLAIM_MS = 4 * TIMEOUT_MS;
/** Beyond its wait and this margin, a record is late: the program was stopped, or had no certificate. */
const LATE_MS = 2 * MINUTE_MS;
/** Short of the hour that the law allows, as the job does not run at the very second. */
const MAX_RETRY_MS = HOUR_MS - 5 * MINUTE_MS;

/** After the wait, or sooner with a full batch. A full batch does not cut short the pause after a failure. */
async function isDue(ctx: BaseContext, chain: Chain): Promise<boolean> {
  const now = ctx.clock().toISOString();
  const isWaiting = (chain.nextSendAt ?? '') > now;
  const isRecovering = chain.failures > 0 || chain.batchLimit !== null;
  if (chain.halted || (chain.busyUntil ?? '') > now || (isWaiting && isRecovering)) return false;
  const needed = selectPending(ctx, chain.id)
    .select('id')
    .limit(1)
    .offset(isWaiting ? MAX_BATCH - 1 : 0);
  return Boolean(await needed.executeTakeFirst());
}

/** An answer names each record by its invoice, so an invoice's second record waits for the next message. */
function takeUntilRepeatedCode(records: StoredRecord[]): StoredRecord[] {
  const codes = records.map(({ code }) => code);
  const end = codes.findIndex((code, index) => codes.indexOf(code) < index);
  return end < 0 ? records : records.slice(0, end);
}

/** Only one instance can raise `turn` from the value that all read. The attempt is counted before it is made. */
function claimBatch(outer: BaseContext, chain: Chain): Promise<StoredRecord[]> {
  return inTransaction(outer, async (ctx) => {
    const claimed = await ctx.db
      .updateTable('verifactu_chains')
      .set({ turn: chain.turn + 1, busyUntil: timestampAfter(ctx.clock(), CLAIM_MS) })
      .where('id', '=', chain.id)
      .where('turn', '=', chain.turn)
      .returning('id')
      .executeTakeFirst();
    if (!claimed) return [];
    const waiting = await selectPending(ctx, chain.id)
      .selectAll()
      .limit(chain.batchLimit ?? MAX_BATCH)
      .execute();
    const batch = takeUntilRepeatedCode(waiting);
    await ctx.db
      .updateTable('verifactu_records')
      .set({ attempts: sql`attempts + 1` })
      .where('state', '=', 'pending')
      .where('chainId', '=', chain.id)
      .where('position', '<=', batch.at(-1)?.position ?? 0)
      .execute();
    return batch;
  });
}

async function loadHeader(
  ctx: BaseContext,
  { endsOn }: VerifactuSettings,
  chain: Chain,
  batch: StoredRecord[],
): Promise<Header> {
  const own = await loadSettings(ctx, organisation);
  const lateBefore = timestampAfter(ctx.clock(), -(chain.waitSeconds * 1_000 + LATE_MS));
  return {
    // A name that the census refuses can be mended in the settings.
    name: (own.taxId === chain.issuerTaxId && own.name) || chain.issuerName,
    taxId: chain.issuerTaxId,
    isIncident: batch.some(({ attempts, generatedAt }) => attempts > 0 || generatedAt < lateBefore),
    endsOn: endsOn?.slice(0, 4) === (await today(ctx)).slice(0, 4) ? endsOn : undefined,
  };
}

/**
 * A `Client` fault refuses the whole message and may not say for which record. So messages are halved, and
 * doubled again as they pass, until one record is refused alone. Only then does the chain halt.
 */
function chainAfter(chain: Chain, sent: number, answer: Answer, now: Date): Partial<Chain> {
  const { failure, isClientFault, waitSeconds = chain.waitSeconds } = answer;
  if (!failure) {
    const doubled = 2 * (chain.batchLimit ?? MAX_BATCH);
    return {
      failures: 0,
      lastError: null,
      lastSentAt: now.toISOString(),
      waitSeconds,
      nextSendAt: timestampAfter(now, waitSeconds * 1_000),
      batchLimit: doubled < MAX_BATCH && sent === chain.batchLimit ? doubled : null,
    };
  }
  const isHalving = isClientFault && sent > 1;
  const pause =
    Math.max(waitSeconds * 1_000, MINUTE_MS) * 2 ** (isHalving ? 0 : Math.min(chain.failures, 10));
  return {
    failures: chain.failures + 1,
    lastError: failure.slice(0, 500),
    nextSendAt: timestampAfter(now, Math.min(pause, MAX_RETRY_MS)),
    halted: isClientFault && !isHalving ? 1 : 0,
    batchLimit: isHalving ? Math.ceil(sent / 2) : chain.batchLimit,
  };
}

function saveAnswer(outer: BaseContext, chain: Chain, sent: number, answer: Answer): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const now = ctx.clock();
    const answeredAt = now.toISOString();
    await ctx.db
      .updateTable('verifactu_chains')
      .set({ ...chainAfter(chain, sent, answer, now), busyUntil: null })
      .where('id', '=', chain.id)
      .execute();
    for (const { id, ...verdict } of answer.verdicts)
      await ctx.db
        .updateTable('verifactu_records')
        .set({ ...verdict, answeredAt })
        .where('id', '=', id)
        .execute();
  });
}

async function sendBatch(
  ctx: BaseContext,
  settings: VerifactuSettings,
  chain: Chain,
  credentials: Credentials,
): Promise<void> {
  const batch = await claimBatch(ctx, chain);
  if (batch.length === 0) return;
  const url = ctx.config.verifactuUrl ?? agencyUrl(chain.environment, settings.sealCertificate);
  const post: Post = (message) => postMessage(url, credentials, message);
  const header = await loadHeader(ctx, settings, chain, batch);
  const answer = await post(writeMessage(header, batch)).then(
    ({ status, text }) => readAnswer(status, text, batch),
    (error: unknown): Answer => ({ verdicts: [], failure: messageOf(error) }),
  );
  await saveAnswer(ctx, chain, batch.length, await checkDuplicates(ctx, post, header, batch, answer));
}

/** Production records are owed whatever the mode; test records go only in test mode. */
export const isLive = ({ environment }: Pick<Chain, 'environment'>, { mode }: VerifactuSettings): boolean =>
  environment === 'production' || mode === 'test';

export async function sendRecords(ctx: BaseContext): Promise<void> {
  const chains = await ctx.db.selectFrom('verifactu_chains').selectAll().execute();
  // The sample's invoices are made up, so they never go to the tax agency.
  if (chains.length === 0 || (!ctx.config.verifactuUrl && (await isDemo(ctx)))) return;
  if (await isRehearsal(ctx)) return;
  const settings = await loadSettings(ctx, verifactu);
  for (const chain of chains) {
    const credentials = isLive(chain, settings) && (await isDue(ctx, chain)) && (await loadCredentials(ctx));
    if (credentials && !credentials.expired) await sendBatch(ctx, settings, chain, credentials);
  }
}

/** For when the cause of a failure has been mended. The wait that the tax agency asked for still holds. */
export async function resumeSending(ctx: BaseContext): Promise<void> {
  await ctx.db
    .updateTable('verifactu_chains')
    .set({ halted: 0, nextSendAt: null, batchLimit: null })
    .where('failures', '>', 0)
    .execute();
}
