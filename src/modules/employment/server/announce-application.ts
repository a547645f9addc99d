import { loadOfficeIds, notify } from '@modules/notifications/server';
import { recordPath, type Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { employment, employmentApplications } from '../resource';

/** Tells those who can decide it. The message and the curriculum stay on the offer's page. */
export async function announceApplication(
  ctx: Context,
  offer: Row<typeof employment>,
  applicationId: number,
): Promise<void> {
  const values = { offer: offer.label, name: ctx.actor.name };
  notify(ctx, await loadOfficeIds(ctx), (t) => ({
    about: { resource: employmentApplications, id: applicationId },
    subject: t('employment.mail.receivedSubject', values),
    paragraphs: [t('employment.mail.received', values)],
    link: { label: t('employment.mail.open'), path: recordPath(employment, offer.id) },
  }));
}
