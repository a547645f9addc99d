import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import EditPage from '@platform/web/crud/form/EditPage';
import { FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { useFormScope } from '@platform/web/crud/form/form-scope';
import { routesheets } from '../resource';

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
