import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bookings } from '@domain/resources/projects/bookings';
import CreatePage from '@web/crud/form/CreatePage';
import { RecordForm } from '@web/crud/form/RecordForm';
import { EmptyState } from '@web/layout/States';
import { Page, Panel } from '@web/layout/Page';
import { useAccount } from '@web/runtime';

export default function BookingCreatePage(): ReactNode {
  const { t } = useTranslation();
  const { isGranted, projectIds } = useAccount();
  if (isGranted) return <CreatePage resource={bookings} />;
  return (
    <Page title={t('bookings.request')} description={t('bookings.requestHelp')}>
      {projectIds.length > 0 ? (
        <RecordForm
          resource={bookings}
          defaults={projectIds.length === 1 ? { projectId: projectIds[0] } : {}}
        />
      ) : (
        <Panel>
          <EmptyState text={t('bookings.noProject')} />
        </Panel>
      )}
    </Page>
  );
}
