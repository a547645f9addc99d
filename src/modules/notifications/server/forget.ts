import type { Leaver } from '@modules/users/server';
import { DAY_MS, timestampAfter } from '@platform/domain/dates';
import type { BaseContext } from '@platform/server/context';
import { inBatches } from '@platform/server/crud/storage';

const KEPT_DAYS = 365;

export async function forgetOldNotifications(ctx: BaseContext): Promise<void> {
  await ctx.db
    .deleteFrom('notifications')
    .where('at', '<', timestampAfter(ctx.now, -KEPT_DAYS * DAY_MS))
    .execute();
}

/** Their own notifications, and those of others that name them, which may quote what they wrote. */
export async function forgetPerson({ db }: BaseContext, { id, withoutName }: Leaver): Promise<void> {
  await db.deleteFrom('notifications').where('userId', '=', id).execute();
  const others = await db.selectFrom('notifications').select(['id', 'subject', 'body']).execute();
  const naming = others.filter(({ subject, body }) =>
    [subject, body].some((text) => withoutName(text) !== text),
  );
  for (const ids of inBatches(naming.map((each) => each.id)))
    await db.deleteFrom('notifications').where('id', 'in', ids).execute();
}
