import { sql } from 'kysely';
import { z } from 'zod';
import { users } from '@modules/users';
import { formatTimestamp, HOUR_MS } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { MAIL_STATUSES, type Outbox } from '@platform/domain/logs';
import { spend } from '@platform/server/auth/throttle';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { allOf, isOneOf } from '@platform/server/crud/scope';
import { contains } from '@platform/server/crud/search';
import { queueMail } from '@platform/server/mail/queue-mail';
import { readerOf } from '@platform/server/settings/settings';
import { LOG_QUERY } from './log-query';

const TESTS_PER_HOUR = 10;

export const OUTBOX_QUERY = LOG_QUERY.extend({ status: z.enum(MAIL_STATUSES).optional() });

/** Newest first. The columns are named one by one so that the body can never be among them. */
export async function readOutbox(
  ctx: Context,
  { page, size, q, status }: z.output<typeof OUTBOX_QUERY>,
): Promise<Outbox> {
  const matching = ctx.db
    .selectFrom('outbox')
    .where(
      allOf([
        ...(q ? [contains(sql`lower(recipient)`, q.toLowerCase())] : []),
        ...(status ? [isOneOf('status', [status])] : []),
      ]),
    );
  const entries = await matching
    .select([
      'id',
      'recipient',
      'subject',
      'status',
      'attempts',
      'lastError',
      'createdAt',
      'sentAt',
      'nextAttemptAt',
    ])
    .orderBy('id', 'desc')
    .limit(size)
    .offset((page - 1) * size)
    .execute();
  const { total } = await matching.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  return { entries, total, delivery: ctx.config.smtpUrl ? 'smtp' : 'files' };
}

/** It goes through the outbox like any other mail, and only to whoever asks for it. */
export async function queueTestMail(ctx: Context): Promise<{ recipient: string }> {
  await spend(ctx, [{ key: `test mail of ${ctx.actor.id}`, max: TESTS_PER_HOUR, windowMs: HOUR_MS }]);
  const { email } = await getRowUnchecked(ctx, users, ctx.actor.id);
  if (!email) throw conflict('account_has_no_email');
  const { t, locale, timeZone } = await readerOf(ctx);
  await queueMail(ctx, {
    to: email,
    locale,
    subject: t('outbox.test.subject'),
    paragraphs: [t('outbox.test.body', { at: formatTimestamp(ctx.now.toISOString(), timeZone) })],
    link: { label: t('outbox.test.link'), path: '/admin/outbox' },
  });
  return { recipient: email };
}
