import type { Generated, Selectable } from 'kysely';
import { generateRequestDetails, type VapidKeys } from 'web-push';
import { INBOX_PATH } from '@modules/notifications';
import type { User } from '@modules/users/server';
import { DAY_MS, MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { localePrefix } from '@platform/domain/locales';
import type { Config } from '@platform/server/config';
import type { BaseContext } from '@platform/server/context';
import type { Tables } from '@platform/server/db/tables';
import { isRehearsal } from '@platform/server/rehearsal';
import { isPushService, type PushMessage } from '../domain/push';
import { loadPushKeys } from './push-keys';
import { unsubscribe } from './push-subscriptions';

declare module '@platform/server/db/tables' {
  interface Tables {
    push_outbox: {
      id: Generated<number>;
      subscriptionId: number;
      message: string;
      attempts: number;
      nextAttemptAt: string;
    };
  }
}

type Due = Pick<Selectable<Tables['push_outbox']>, 'id' | 'message' | 'attempts'> &
  Pick<Tables['push_subscriptions'], 'endpoint' | 'p256dh' | 'auth'>;

const BATCH = 20;
/** With waits that double from a minute, about two hours. The inbox holds the notification whatever happens. */
const MAX_ATTEMPTS = 8;
const TIMEOUT_MS = 10_000;
/** A push service takes 4 kB at most. */
const MAX_TITLE_LENGTH = 200;
const GONE_STATUSES = [404, 410];

export async function queuePush(
  ctx: BaseContext,
  { person, subject, path }: { person: User; subject: string; path: string | null },
): Promise<void> {
  const message: PushMessage = {
    userId: person.id,
    title: subject.slice(0, MAX_TITLE_LENGTH),
    path: localePrefix(person.language) + (path ?? INBOX_PATH),
  };
  const devices = await ctx.db
    .selectFrom('push_subscriptions')
    .select('id as subscriptionId')
    .where('userId', '=', person.id)
    // A device that leaves meanwhile must not fail the work that is being told of.
    .$if(ctx.engine === 'postgres', (query) => query.forKeyShare())
    .execute();
  if (devices.length === 0) return;
  const queued = { message: JSON.stringify(message), attempts: 0, nextAttemptAt: ctx.now.toISOString() };
  await ctx.db
    .insertInto('push_outbox')
    .values(devices.map((device) => ({ ...device, ...queued })))
    .execute();
}

/** Only one instance can move `attempts` on. Should it die, another tries after the wait. */
async function claim(ctx: BaseContext, { id, attempts }: Due): Promise<boolean> {
  const { numUpdatedRows } = await ctx.db
    .updateTable('push_outbox')
    .set({ attempts: attempts + 1, nextAttemptAt: timestampAfter(ctx.clock(), MINUTE_MS * 2 ** attempts) })
    .where('id', '=', id)
    .where('attempts', '=', attempts)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Whom a push service may contact. It must be an https or a mailto address. */
const contactOf = ({ publicUrl, mailFrom }: Config): string =>
  publicUrl.startsWith('https:') ? publicUrl : `mailto:${/[^\s<]+@[^\s>]+/.exec(mailFrom)?.[0]}`;

async function post(config: Config, vapid: VapidKeys, due: Due): Promise<'done' | 'gone' | 'later'> {
  const { endpoint, p256dh, auth, message } = due;
  // Asked again: the setting may have changed, or the database have come from elsewhere.
  if (!isPushService(endpoint, config.pushOrigins)) return 'gone';
  const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, message, {
    vapidDetails: { ...vapid, subject: contactOf(config) },
    TTL: DAY_MS / 1000,
  });
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  await response?.body?.cancel();
  if (!response || response.status === 429 || response.status >= 500) return 'later';
  return GONE_STATUSES.includes(response.status) ? 'gone' : 'done';
}

async function attempt(ctx: BaseContext, vapid: VapidKeys, due: Due): Promise<void> {
  if (!(await claim(ctx, due))) return;
  const outcome = await post(ctx.config, vapid, due);
  if (outcome === 'gone') await unsubscribe(ctx, due.endpoint);
  else if (outcome === 'done' || due.attempts + 1 >= MAX_ATTEMPTS)
    await ctx.db.deleteFrom('push_outbox').where('id', '=', due.id).execute();
}

export async function deliverPush(ctx: BaseContext): Promise<void> {
  const batch = await ctx.db
    .selectFrom('push_outbox')
    .innerJoin('push_subscriptions', 'push_subscriptions.id', 'subscriptionId')
    .select(['push_outbox.id', 'message', 'attempts', 'endpoint', 'p256dh', 'auth'])
    .where('nextAttemptAt', '<=', ctx.now.toISOString())
    .orderBy('push_outbox.id')
    .limit(BATCH)
    .execute();
  if (batch.length === 0 || (await isRehearsal(ctx))) return;
  const vapid = await loadPushKeys(ctx);
  await Promise.all(batch.map((due) => attempt(ctx, vapid, due)));
}
