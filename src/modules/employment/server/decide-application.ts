import { contracts } from '@modules/contracts';
import { users } from '@modules/users';
import { mailUser } from '@modules/users/server';
import { conflict } from '@platform/domain/errors';
import { recordPath, type Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { create } from '@platform/server/crud/operations';
import { changeRow } from '@platform/server/crud/write-rows';
import { translator } from '@platform/server/texts';
import { employment, employmentApplications } from '../resource';

type Application = Row<typeof employmentApplications>;

async function tellApplicant(ctx: Context, application: Application, offer: string): Promise<void> {
  const applicant = await getRowUnchecked(ctx, users, application.userId);
  if (applicant.status === 'disabled') return;
  const t = translator(applicant.language);
  const isAccepted = application.status === 'accepted';
  await mailUser(ctx, applicant, {
    about: { resource: employmentApplications, id: application.id },
    subject: t('employment.mail.subject', { offer }),
    paragraphs: [
      isAccepted ? t('employment.mail.accepted', { offer }) : t('employment.mail.rejected', { offer }),
    ],
    link: { label: t('employment.mail.open'), path: recordPath(employment, application.employmentId) },
  });
}

/** The offer stays open, since it may be for several people. */
export async function acceptApplication(ctx: Context, application: Application): Promise<Application> {
  const offer = await getRowUnchecked(ctx, employment, application.employmentId);
  const applicant = await getRowUnchecked(ctx, users, application.userId);
  if (applicant.status !== 'active') throw conflict('applicant_not_active', { name: applicant.label });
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
  const accepted = await changeRow(ctx, employmentApplications, application, changes, 'accept');
  await tellApplicant(ctx, accepted, offer.label);
  return accepted;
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
  await tellApplicant(ctx, rejected, offer.label);
  return rejected;
}
