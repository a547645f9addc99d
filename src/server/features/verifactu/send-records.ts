/** Delivers the records in order, under the flow control of Orden HAC/1177/2024, art. 16. */
import { sql } from 'kysely';
import { HOUR_MS, MINUTE_MS, timestampAfter } from '@domain/dates';
import { organisation } from '@domain/resources/settings/organisation';
import { verifactu, type VerifactuSettings } from '@domain/verifactu/settings';
import { messageOf } from '@server/config';
import { inTransaction, type BaseContext } from '@server/context';
import { isDemo } from '@server/demo/demo-mark';
import { loadSettings, today } from '@server/settings/settings';
import { loadCredentials, type Credentials } from '../certificate/certificate-store';
import { readAnswer, writeMessage, type Answer, type Header } from './message';
import { agencyUrl, postMessage, TIMEOUT_MS } from './post-message';
import type { Chain, StoredRecord } from './tables';

const MAX_BATCH = 1_000;
/** If the instance that was sending dies, another takes over after this long. */
const CLAIM_MS = 3 * TIMEOUT_MS;
/** Beyond its wait and this margin, a record is late: the program was stopped, or had no certificate. */
const LATE_MS = 2 * MINUTE_MS;
/** Short of the hour that the law allows, as the job does not run at the very second. */
const MAX_RETRY_MS = HOUR_MS - 5 * MINUTE_MS;

const pendingOf = (ctx: BaseContext, chain: Chain) =>
  ctx.db
    .selectFrom('verifactu_records')
    .where('state', '=', 'pending')
    .where('chainId', '=', chain.id)
    .orderBy('position');

/** After the wait, or sooner with a full batch. A full batch does not cut short the pause after a failure. */
async function isDue(ctx: BaseContext, chain: Chain): Promise<boolean> {
  const now = ctx.clock().toISOString();
  const isWaiting = (chain.nextSendAt ?? '') > now;
  if (chain.halted || (chain.busyUntil ?? '') > now || (isWaiting && chain.failures > 0)) return false;
  const needed = pendingOf(ctx, chain)
    .select('id')
    .limit(1)
    .offset(isWaiting ? MAX_BATCH - 1 : 0);
  return Boolean(await needed.executeTakeFirst());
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
    const batch = await pendingOf(ctx, chain).selectAll().limit(MAX_BATCH).execute();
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

async function headerOf(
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

function settle(outer: BaseContext, chain: Chain, answer: Answer): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const now = ctx.clock();
    const changeChain = (changes: Partial<Chain>): Promise<unknown> =>
      ctx.db
        .updateTable('verifactu_chains')
        .set({ ...changes, busyUntil: null })
        .where('id', '=', chain.id)
        .execute();
    if ('failure' in answer) {
      const pause = Math.max(chain.waitSeconds * 1_000, MINUTE_MS) * 2 ** Math.min(chain.failures, 10);
      await changeChain({
        failures: chain.failures + 1,
        halted: answer.isOurs ? 1 : 0,
        lastError: answer.failure.slice(0, 500),
        nextSendAt: timestampAfter(now, Math.min(pause, MAX_RETRY_MS)),
      });
      return;
    }
    const { verdicts, waitSeconds = chain.waitSeconds } = answer;
    const answeredAt = now.toISOString();
    const nextSendAt = timestampAfter(now, waitSeconds * 1_000);
    await changeChain({ failures: 0, lastError: null, lastSentAt: answeredAt, waitSeconds, nextSendAt });
    for (const { id, ...verdict } of verdicts)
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
  const message = writeMessage(await headerOf(ctx, settings, chain, batch), batch);
  const answer = await postMessage(url, credentials, message).then(
    ({ status, text }) => readAnswer(status, text, batch),
    (error: unknown): Answer => ({ failure: messageOf(error) }),
  );
  await settle(ctx, chain, answer);
}

/** Production records are owed whatever the mode; test records go only in test mode. */
export const isLive = ({ environment }: Pick<Chain, 'environment'>, { mode }: VerifactuSettings): boolean =>
  environment === 'production' || mode === 'test';

export async function sendRecords(ctx: BaseContext): Promise<void> {
  const chains = await ctx.db.selectFrom('verifactu_chains').selectAll().execute();
  // The sample's invoices are made up, so they never go to the tax agency.
  if (chains.length === 0 || (!ctx.config.verifactuUrl && (await isDemo(ctx)))) return;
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
    .set({ halted: 0, nextSendAt: null })
    .where('failures', '>', 0)
    .execute();
}
