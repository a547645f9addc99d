import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { RecordForm } from '@platform/web/crud/form/RecordForm';
import { Page, Panel } from '@platform/web/layout/Page';
import { EmptyState } from '@platform/web/layout/States';
import { useAccount } from '@platform/web/runtime';
import { bookings } from '../resource';
import { BookingInputs } from './BookingInputs';

export default function BookingCreatePage(): ReactNode {
  const { t } = useTranslation();
  const { isGranted, projectIds } = useAccount();
  if (isGranted)
    return (
      <CreatePage resource={bookings}>
        <BookingInputs />
      </CreatePage>
    );
  return (
    <Page title={t('bookings.request')} description={t('bookings.requestHelp')}>
      {projectIds.length > 0 ? (
        <RecordForm
          resource={bookings}
          defaults={projectIds.length === 1 ? { projectId: projectIds[0] } : {}}
        >
          <BookingInputs />
        </RecordForm>
      ) : (
        <Panel>
          <EmptyState text={t('bookings.noProject')} />
        </Panel>
      )}
    </Page>
  );
}
