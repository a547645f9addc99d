import { users } from '@modules/users';
import { mailUser } from '@modules/users/server';
import { recordPath, type Row } from '@platform/domain/resource';
import { OFFICE } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { fetchRows, selectRows } from '@platform/server/crud/get-rows';
import { translator } from '@platform/server/texts';
import { employment, employmentApplications } from '../resource';

/** Tells those who can decide it. The message and the curriculum stay on the offer's page. */
export async function announceApplication(
  ctx: Context,
  offer: Row<typeof employment>,
  applicationId: number,
): Promise<void> {
  // Not `getRowsUnchecked`, whose locks two colleagues who apply at once would take in opposite orders.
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
