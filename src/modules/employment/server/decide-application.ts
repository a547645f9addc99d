import { contracts } from '@modules/contracts';
import { notify } from '@modules/notifications/server';
import { users } from '@modules/users';
import { conflict } from '@platform/domain/errors';
import { recordPath, type Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { create } from '@platform/server/crud/operations';
import { changeRow } from '@platform/server/crud/write-rows';
import { employment, employmentApplications } from '../resource';

type Application = Row<typeof employmentApplications>;

function tellApplicant(ctx: Context, application: Application, offer: string): void {
  const isAccepted = application.status === 'accepted';
  notify(ctx, [application.userId], (t) => ({
    about: { resource: employmentApplications, id: application.id },
    subject: t('employment.mail.subject', { offer }),
    paragraphs: [
      isAccepted ? t('employment.mail.accepted', { offer }) : t('employment.mail.rejected', { offer }),
    ],
    link: { label: t('employment.mail.open'), path: recordPath(employment, application.employmentId) },
  }));
}

/** The offer stays open, since it may be for several people. */
export async function acceptApplication(ctx: Context, application: Application): Promise<Application> {
  const offer = await getRowUnchecked(ctx, employment, application.employmentId);
  const applicant = await getRowUnchecked(ctx, users, application.userId);
  if (applicant.status !== 'active') throw conflict('applicant_not_active', { name: applicant.label });
  // Before the contract's own notice, so that this is the subject of the message.
  tellApplicant(ctx, { ...application, status: 'accepted' }, offer.label);
  const contract = await create(ctx, contracts, {
    professionalId: applicant.id,
    projectId: offer.projectId,
    contractType: offer.contractType,
    jobCategory: offer.role,
    startDate: offer.startDate,
    endDate: offer.endDate,
    grossCents: offer.payCents,
  });
  const changes = { status: 'accepted', contractId: contract.id } as const;
  return changeRow(ctx, employmentApplications, application, changes, 'accept');
}

export async function rejectApplication(ctx: Context, application: Application): Promise<Application> {
  const offer = await getRowUnchecked(ctx, employment, application.employmentId);
  const rejected = await changeRow(
    ctx,
    employmentApplications,
    application,
    { status: 'rejected' },
    'reject',
  );
  tellApplicant(ctx, rejected, offer.label);
  return rejected;
}
