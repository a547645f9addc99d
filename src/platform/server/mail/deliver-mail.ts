import type { Selectable } from 'kysely';
import { HOUR_MS, MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { messageOf } from '../config';
import type { BaseContext } from '../context';
import type { Tables } from '../db/tables';
import { isRehearsal } from '../rehearsal';
import type { MailBody } from './queue-mail';
import { sendMail } from './send-mail';
import { isFinalRefusal } from './smtp-replies';

type Queued = Selectable<Tables['outbox']>;

const BATCH = 20;
/** With the waits below, the five days of RFC 5321, 4.5.4.1. The mail is then kept for the office to retry. */
const MAX_ATTEMPTS = 132;
/** If the instance that claimed a mail dies, another takes it after this long. */
const CLAIM_MS = 5 * MINUTE_MS;

const waitAfter = (attempts: number): number => Math.min(2_000 * 2 ** (attempts - 1), HOUR_MS);

/** Only one instance can move `attempts` on from the value that they all read. */
function claim(
  ctx: BaseContext,
  { id, attempts }: Pick<Queued, 'id' | 'attempts'>,
): Promise<Queued | undefined> {
  return ctx.db
    .updateTable('outbox')
    .set({ attempts: attempts + 1, claimed: 1, nextAttemptAt: timestampAfter(ctx.clock(), CLAIM_MS) })
    .where('id', '=', id)
    .where('attempts', '=', attempts)
    .where('status', '=', 'pending')
    .returningAll()
    .executeTakeFirst();
}

async function attempt(ctx: BaseContext, mail: Queued): Promise<Partial<Queued>> {
  try {
    const body = JSON.parse(mail.body ?? '{}') as MailBody;
    await sendMail(ctx.config, { ...body, id: mail.id, to: mail.recipient, subject: mail.subject });
    return { status: 'sent', sentAt: ctx.clock().toISOString(), body: null, lastError: null, dismissed: 0 };
  } catch (error) {
    const lastError = messageOf(error).slice(0, 500);
    if (isFinalRefusal(error)) return { status: 'failed', body: null, lastError };
    return mail.attempts >= MAX_ATTEMPTS
      ? { status: 'failed', lastError }
      : { nextAttemptAt: timestampAfter(ctx.clock(), waitAfter(mail.attempts)), lastError };
  }
}

/** The mail settings change only with a restart, so what waits for them is due as the program starts. */
export async function hastenQueuedMail(ctx: BaseContext): Promise<void> {
  await ctx.db
    .updateTable('outbox')
    .set({ nextAttemptAt: ctx.now.toISOString() })
    .where('status', '=', 'pending')
    .where('claimed', '=', 0)
    .execute();
}

export async function deliverMail(ctx: BaseContext): Promise<void> {
  const due = await ctx.db
    .selectFrom('outbox')
    .select(['id', 'attempts'])
    .where('status', '=', 'pending')
    .where('nextAttemptAt', '<=', ctx.now.toISOString())
    .orderBy('id')
    .limit(BATCH)
    .execute();
  if (due.length === 0 || (await isRehearsal(ctx))) return;
  for (const candidate of due) {
    const mail = await claim(ctx, candidate);
    if (mail)
      await ctx.db
        .updateTable('outbox')
        .set({ ...(await attempt(ctx, mail)), claimed: 0 })
        .where('id', '=', mail.id)
        .execute();
  }
}
