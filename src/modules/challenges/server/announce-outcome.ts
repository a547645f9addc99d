import { loadActor } from '@modules/accounts/server';
import { notify } from '@modules/notifications/server';
import { recordPath, type Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { challengeEntries, challenges } from '../resource';

/** Tells the outcome to each participant who may still read it. */
export async function announceOutcome(ctx: BaseContext, challenge: Row<typeof challenges>): Promise<void> {
  const { id, title, outcome } = challenge;
  for (const { userId } of await getRowsUnchecked(ctx, challengeEntries, { challengeId: id })) {
    const { ability } = await loadActor(ctx, userId);
    if (!ability.can('read', challenges.name)) continue;
    notify(ctx, [userId], (t) => ({
      about: { resource: challenges, id },
      subject: t('challenges.mail.subject', { title }),
      paragraphs: [t('challenges.mail.body', { title }), outcome ?? ''],
      link: { label: t('challenges.mail.open'), path: recordPath(challenges, id) },
    }));
  }
}
