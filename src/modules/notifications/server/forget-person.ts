import type { Leaver } from '@modules/users/server';
import type { BaseContext } from '@platform/server/context';
import { inBatches } from '@platform/server/crud/storage';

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
