import { notify } from '@modules/notifications/server';
import { recordPath } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { BaseContext } from '@platform/server/context';
import { scheduleLines } from '../domain/schedule';
import { routesheets } from '../resource';
import { withConfirmations } from './confirmations';
import type { Sheet } from './prepare-sheet';

const idsOf = (crew: Sheet['crew']): number[] => crew.map(({ userId }) => userId);

/** The schedule is in the message itself, to be read on a road without coverage. */
export async function announceRelease(ctx: BaseContext, sheet: Sheet, before?: Sheet): Promise<void> {
  const changed = sheet.releases?.at(-1)?.changed ?? [];
  const values = { name: sheet.label, revision: sheet.revision };
  const [confirmed] = await withConfirmations(ctx, [sheet]);
  notify(ctx, idsOf(sheet.crew), (t, { id }) => {
    // Someone who has just joined is told of a job, not of a change.
    const isNew = sheet.revision === 1 || (before !== undefined && !idsOf(before.crew).includes(id));
    const fields = isNew ? '' : changed.map((name) => fieldLabel(t, routesheets.name, name)).join(', ');
    const isAsked = confirmed?.awaited?.includes(id);
    const request = fields
      ? t('routesheets.mail.changed', { ...values, fields })
      : t('routesheets.mail.published', values);
    return {
      urgent: true,
      about: { resource: routesheets, id: sheet.id },
      subject: isNew ? t('routesheets.mail.subject', values) : t('routesheets.mail.newSubject', values),
      paragraphs: [
        isAsked ? request : t('routesheets.mail.toRead', values),
        sheet.address ?? '',
        scheduleLines(sheet.stops).join('\n'),
      ],
      link: {
        label: isAsked ? t('routesheets.mail.link') : t('routesheets.mail.readLink'),
        path: recordPath(routesheets, sheet.id),
      },
    };
  });
}

/** For those who hold a version that no longer applies to them. */
export function announceWithdrawal(ctx: BaseContext, sheet: Sheet, crew = sheet.crew): void {
  notify(ctx, idsOf(crew), (t) => ({
    urgent: true,
    about: { resource: routesheets, id: sheet.id },
    subject: t('routesheets.mail.withdrawnSubject', { name: sheet.label }),
    paragraphs: [t('routesheets.mail.withdrawn', { name: sheet.label })],
  }));
}
