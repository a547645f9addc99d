import type { TFunction } from 'i18next';
import type { Generated } from 'kysely';
import { users } from '@modules/users';
import { mailUser, type User } from '@modules/users/server';
import { groupBy } from '@platform/domain/group-by';
import { OFFICE, type Role } from '@platform/domain/roles';
import { beforeCommit, type BaseContext } from '@platform/server/context';
import { peekRowsUnchecked, type Match } from '@platform/server/crud/get-rows';
import { defineEvent, emit } from '@platform/server/events';
import type { Mail } from '@platform/server/mail/queue-mail';
import { translator } from '@platform/server/texts';
import type { InboxItem } from '../domain/notification';

declare module '@platform/server/db/tables' {
  interface Tables {
    notifications: Omit<InboxItem, 'id' | 'isRead'> & {
      id: Generated<number>;
      userId: number;
      isRead: Generated<0 | 1>;
      awaitsDigest: 0 | 1;
    };
  }
}

/** Something has reached this person's inbox. */
export const personNotified = defineEvent<
  { person: User } & Pick<InboxItem, 'subject' | 'path'>,
  void,
  BaseContext
>('personNotified');

type Message = Pick<Mail, 'subject' | 'paragraphs' | 'link' | 'about'> & {
  /** Mailed at once whatever the person chose, as a change to their own job is. */
  urgent?: boolean;
};

type Write = (t: TFunction, person: User) => Message;

interface Notice {
  userId: number;
  write: Write;
}

/** Not `getRowsUnchecked`, as telling someone is no reason to wait for a turn. */
const loadPeople = (ctx: BaseContext, where: Match): Promise<User[]> =>
  peekRowsUnchecked(ctx, users, { ...where, status: ['pending', 'active'] });

const loadRecipients = (ctx: BaseContext, notices: Notice[]): Promise<User[]> =>
  loadPeople(ctx, { id: [...new Set(notices.map(({ userId }) => userId))] });

async function deliverNotices(ctx: BaseContext, notices: Notice[]): Promise<void> {
  const byPerson = groupBy(notices, ({ userId }) => userId);
  for (const person of await loadRecipients(ctx, notices)) {
    const t = translator(person.language);
    const messages = (byPerson.get(person.id) ?? []).map(({ write }) => write(t, person));
    const { urgent: _, ...first } = messages[0] as Message;
    const paragraphs = [...new Set(messages.flatMap((message) => message.paragraphs))].filter(Boolean);
    const by = messages.some(({ urgent }) => urgent) ? 'mail' : person.notifyBy;
    const heading = { subject: first.subject, path: first.link?.path ?? null };
    await ctx.db
      .insertInto('notifications')
      .values({
        userId: person.id,
        at: ctx.now.toISOString(),
        ...heading,
        body: paragraphs.join('\n\n'),
        awaitsDigest: by === 'digest' ? 1 : 0,
      })
      .execute();
    if (by === 'mail') await mailUser(ctx, person, { ...first, paragraphs });
    await emit(ctx, personNotified, { person, ...heading });
  }
}

/** All that one transaction tells a person becomes one message, with the subject and the link of the first. */
export function notify(ctx: BaseContext, userIds: readonly (number | null)[], write: Write): void {
  for (const userId of new Set(userIds))
    if (userId) beforeCommit(ctx, deliverNotices).push({ userId, write });
}

/** The active accounts with these roles, without whoever is acting. */
export async function loadOfficeIds(ctx: BaseContext, roles: readonly Role[] = OFFICE): Promise<number[]> {
  const office = await loadPeople(ctx, { role: roles });
  return office.filter(({ id, status }) => status === 'active' && id !== ctx.actor?.id).map(({ id }) => id);
}

/** Who would be told if the open transaction ended now. */
export const loadPeopleToNotify = (ctx: BaseContext): Promise<User[]> =>
  loadRecipients(ctx, beforeCommit(ctx, deliverNotices));
