import { organisation } from '@platform/domain/organisation';
import { fieldLabel } from '@platform/domain/texts';
import type { BaseContext } from '@platform/server/context';
import { queueMail, type Mail } from '@platform/server/mail/queue-mail';
import { loadSettings } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { users, type User } from '../resource';
import { issueLink } from './account-links';

const INVITATION_DAYS = 14;
const RESTORE_DAYS = 2;

/**
 * Greets the person in their own language, and does nothing for an account with no address. An unconfirmed
 * address may be a stranger's, so it gets no name: anyone can register with a slogan for one.
 */
export async function mailUser(
  ctx: BaseContext,
  user: User,
  mail: Omit<Mail, 'to' | 'locale'>,
): Promise<void> {
  if (!user.email) return;
  const t = translator(user.language);
  const greeting = user.emailConfirmed ? t('mail.greeting', { name: user.name }) : t('mail.plainGreeting');
  await queueMail(ctx, {
    ...mail,
    to: user.email,
    locale: user.language,
    paragraphs: [greeting, ...mail.paragraphs],
  });
}

export async function mailInvitation(ctx: BaseContext, user: User): Promise<void> {
  const t = translator(user.language);
  const values = {
    organisation: (await loadSettings(ctx, organisation)).name ?? 'Tramoia',
    days: INVITATION_DAYS,
  };
  await mailUser(ctx, user, {
    about: { resource: users, id: user.id },
    subject: t('mail.invitation.subject', values),
    paragraphs: [t('mail.invitation.body', values)],
    link: {
      label: t('mail.invitation.link'),
      path: `/verify?token=${await issueLink(ctx, user.id, INVITATION_DAYS)}`,
    },
  });
}

export async function mailRestoreLink(ctx: BaseContext, user: User): Promise<void> {
  const t = translator(user.language);
  await mailUser(ctx, user, {
    subject: t('mail.restore.subject'),
    paragraphs: [t('mail.restore.body', { days: RESTORE_DAYS })],
    link: {
      label: t('mail.restore.link'),
      path: `/change?token=${await issueLink(ctx, user.id, RESTORE_DAYS)}`,
    },
  });
}

export function mailApproval(ctx: BaseContext, user: User): Promise<void> {
  const t = translator(user.language);
  return mailUser(ctx, user, {
    subject: t('mail.approved.subject'),
    paragraphs: [t('mail.approved.body')],
    link: { label: t('mail.approved.link'), path: '/homepage' },
  });
}

/** `user` is the account before the change, so the notice goes to the old address. */
export function mailGuardedChange(ctx: BaseContext, user: User, changed: readonly string[]): Promise<void> {
  const t = translator(user.language);
  const fields = changed.map((name) => fieldLabel(t, 'users', name)).join(', ');
  return mailUser(ctx, user, {
    subject: t('mail.changed.subject'),
    paragraphs: [t('mail.changed.body', { fields })],
  });
}
