import { recordPath, type Row } from '@domain/resource';
import { employment, employmentApplications } from '@domain/resources/network/employment';
import { users } from '@domain/resources/users/users';
import { OFFICE } from '@domain/roles';
import type { Context } from '@server/context';
import { fetchRows, selectRows } from '@server/crud/load-rows';
import { translator } from '@server/texts';
import { mailUser } from '../users/account-mail';

/** Tells those who can decide it. The message and the curriculum stay on the offer's page. */
export async function announceApplication(
  ctx: Context,
  offer: Row<typeof employment>,
  applicationId: number,
): Promise<void> {
  // Not `loadRows`, whose locks two colleagues who apply at once would take in opposite orders.
  const office = selectRows(ctx, users)
    .where('role', 'in', OFFICE)
    .where('status', '=', 'active')
    .where('id', '!=', ctx.actor.id);
  for (const person of await fetchRows(ctx, users, office)) {
    const t = translator(person.language);
    const values = { offer: offer.label, name: ctx.actor.name };
    await mailUser(ctx, person, {
      about: { resource: employmentApplications, id: applicationId },
      subject: t('employment.mail.receivedSubject', values),
      paragraphs: [t('employment.mail.received', values)],
      link: { label: t('employment.mail.open'), path: recordPath(employment, offer.id) },
    });
  }
}
