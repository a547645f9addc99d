import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProfile } from '@modules/accounts/web';
import { CallBadge, EntryPanel, ReadingPage } from '@modules/publishing/web';
import type { ApiRecord } from '@platform/domain/resource';
import { useRecords } from '@platform/web/crud/list/use-records';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Markdown } from '@platform/web/layout/Markdown';
import { Panel } from '@platform/web/layout/Page';
import { employment, employmentApplications } from '../resource';

const FACTS = ['projectId', 'place', 'startDate', 'endDate', 'payCents', 'contractType', 'closingDate'];

function Offer({ offer }: { offer: ApiRecord<typeof employment> }): ReactNode {
  const { t } = useTranslation();
  const { id: userId, role, isGranted, curriculumId } = useProfile();
  const { id: employmentId, applied } = offer;
  const own = useRecords(employmentApplications, { filters: { employmentId, userId } }, applied).records?.[0];
  const canApply = offer.open && !applied;
  const canWithdraw = applied && own?.status === 'pending';
  return (
    <ReadingPage
      resource={employment}
      record={offer}
      title={offer.role}
      badge={<CallBadge owner={employment.name} call={offer} />}
      hide={[...(canApply ? [] : ['apply']), ...(canWithdraw ? [] : ['withdraw'])]}
      main={isGranted ? 'publish' : 'apply'}
      aside={
        <Panel>
          <FieldList resource={employment} record={offer} names={FACTS} />
        </Panel>
      }
    >
      {role === 'user' && canApply && !curriculumId && (
        <Alert
          type="info"
          showIcon
          message={t('employment.noCurriculum')}
          action={<LinkButton to="/profile">{t('profile.title')}</LinkButton>}
        />
      )}
      {offer.description && (
        <Panel title={t('fields.description')}>
          <Markdown>{offer.description}</Markdown>
        </Panel>
      )}
      {(isGranted ? Boolean(offer.applicants) : applied) && (
        <EntryPanel
          resource={employmentApplications}
          of={{ employmentId }}
          title={isGranted ? t('employment.fields.applicants') : t('employment.ownApplication')}
          names={['message', 'curriculumId', 'contractId']}
        />
      )}
    </ReadingPage>
  );
}

export default function EmploymentShowPage(): ReactNode {
  return <OpenRecord resource={employment}>{(offer) => <Offer offer={offer} />}</OpenRecord>;
}
