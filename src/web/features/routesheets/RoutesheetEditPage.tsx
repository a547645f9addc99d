import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { routesheets } from '@domain/resources/production/routesheets';
import EditPage from '@web/crud/form/EditPage';
import { FieldInputs } from '@web/crud/form/FieldInputs';
import { useFormScope } from '@web/crud/form/form-scope';

function NewVersionNotice(): ReactNode {
  const { t } = useTranslation();
  const isPublished = useFormScope().record.status === 'published';
  return isPublished && <Alert type="info" showIcon message={t('routesheets.editNotice')} />;
}

export default function RoutesheetEditPage(): ReactNode {
  return (
    <EditPage resource={routesheets}>
      <NewVersionNotice />
      <FieldInputs />
    </EditPage>
  );
}
