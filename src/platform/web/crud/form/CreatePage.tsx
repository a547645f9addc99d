import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../layout/Page';
import { RecordForm, type RecordFormProps } from './RecordForm';

export default function CreatePage(props: Omit<RecordFormProps, 'record'>): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t(`${props.resource.name}.create`)}>
      <RecordForm {...props} />
    </Page>
  );
}
