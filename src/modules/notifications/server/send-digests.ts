import { sql } from 'kysely';
import { users } from '@modules/users';
import { mailUser } from '@modules/users/server';
import { instantOf, wallClock } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import { localePrefix } from '@platform/domain/locales';
import { organisation } from '@platform/domain/organisation';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { INBOX_PATH } from '../domain/notification';

const DIGEST_TIME = '07:00';

/** From seven each morning, mails what arrived before then and is still unread. */
export async function sendDigests(outer: BaseContext): Promise<void> {
  const { timeZone } = await loadSettings(outer, organisation);
  const { day, time } = wallClock(outer.now, timeZone);
  if (time < DIGEST_TIME) return;
  await inTransaction(outer, async (ctx) => {
    const due = await ctx.db
      .updateTable('notifications')
      .set({ awaitsDigest: 0 })
      .where(sql<boolean>`"awaitsDigest" = 1`)
      .where('at', '<', instantOf(day, DIGEST_TIME, timeZone).toISOString())
      .returningAll()
      .execute();
    const unread = due.filter(({ isRead }) => !isRead).sort((a, b) => a.id - b.id);
    for (const [userId, items] of groupBy(unread, (item) => item.userId)) {
      const person = await getRowUnchecked(ctx, users, userId);
      if (person.status === 'disabled') continue;
      const t = translator(person.language);
      const site = ctx.config.publicUrl + localePrefix(person.language);
      await mailUser(ctx, person, {
        subject: t('notifications.digest', { count: items.length }),
        paragraphs: items.map(({ subject, body, path }) =>
          [subject, body, path && site + path].filter(Boolean).join('\n'),
        ),
        link: { label: t('notifications.title'), path: INBOX_PATH },
      });
    }
  });
}
