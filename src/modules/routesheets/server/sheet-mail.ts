import { users } from '@modules/users';
import { mailUser, type User } from '@modules/users/server';
import { recordPath } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { translator } from '@platform/server/texts';
import { routesheets } from '../resource';
import { withConfirmations } from './confirmations';
import type { Sheet } from './prepare-sheet';

const activeAccounts = (ctx: BaseContext, crew: Sheet['crew']): Promise<User[]> =>
  getRowsUnchecked(ctx, users, { id: crew.map(({ userId }) => userId), status: 'active' });

/** The schedule is in the mail itself, to be read on a road without coverage. */
export async function mailRelease(ctx: BaseContext, sheet: Sheet): Promise<void> {
  const changed = sheet.releases?.at(-1)?.changed ?? [];
  const schedule = sheet.stops.map(({ time, activity, place }) =>
    [time, activity, place].filter(Boolean).join(' · '),
  );
  const values = { name: sheet.label, revision: sheet.revision };
  const [answered] = await withConfirmations(ctx, [sheet]);
  for (const person of await activeAccounts(ctx, sheet.crew)) {
    const t = translator(person.language);
    const fields = changed.map((name) => fieldLabel(t, routesheets.name, name)).join(', ');
    const isAsked = answered?.awaited?.includes(person.id);
    const request = fields
      ? t('routesheets.mail.changed', { ...values, fields })
      : t('routesheets.mail.published', values);
    await mailUser(ctx, person, {
      about: { resource: routesheets, id: sheet.id },
      subject:
        sheet.revision === 1
          ? t('routesheets.mail.subject', values)
          : t('routesheets.mail.newSubject', values),
      paragraphs: [
        isAsked ? request : t('routesheets.mail.toRead', values),
        ...(sheet.address ? [sheet.address] : []),
        schedule.join('\n'),
      ],
      link: {
        label: isAsked ? t('routesheets.mail.link') : t('routesheets.mail.readLink'),
        path: recordPath(routesheets, sheet.id),
      },
    });
  }
}

/** For those who hold a version that no longer applies to them. */
export async function mailWithdrawal(ctx: BaseContext, sheet: Sheet, crew = sheet.crew): Promise<void> {
  for (const person of await activeAccounts(ctx, crew)) {
    const t = translator(person.language);
    await mailUser(ctx, person, {
      about: { resource: routesheets, id: sheet.id },
      subject: t('routesheets.mail.withdrawnSubject', { name: sheet.label }),
      paragraphs: [t('routesheets.mail.withdrawn', { name: sheet.label })],
    });
  }
}
