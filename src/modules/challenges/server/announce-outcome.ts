import { loadActor } from '@modules/accounts/server';
import { notify } from '@modules/notifications/server';
import { users } from '@modules/users';
import { recordPath, type Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { challengeEntries, challenges } from '../resource';

/** Tells the outcome to each participant who may still read it. */
export async function announceOutcome(ctx: BaseContext, challenge: Row<typeof challenges>): Promise<void> {
  const { id, title, outcome } = challenge;
  const entries = await getRowsUnchecked(ctx, challengeEntries, { challengeId: id });
  for (const person of await getRowsUnchecked(ctx, users, { id: entries.map(({ userId }) => userId) })) {
    const { ability } = await loadActor(ctx, person.id);
    if (person.status === 'disabled' || !ability.can('read', challenges.name)) continue;
    notify(ctx, [person.id], (t) => ({
      about: { resource: challenges, id },
      subject: t('challenges.mail.subject', { title }),
      paragraphs: [t('challenges.mail.body', { title }), outcome ?? ''],
      link: { label: t('challenges.mail.open'), path: recordPath(challenges, id) },
    }));
  }
}
