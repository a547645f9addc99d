import { Create } from '@refinedev/antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { frameProps } from '../../layout/Page';
import { RecordForm, type RecordFormProps } from './RecordForm';

export default function CreatePage(props: Omit<RecordFormProps, 'record'>): ReactNode {
  const { t } = useTranslation();
  return (
    <Create
      resource={props.resource.name}
      footerButtons={<></>}
      {...frameProps({ title: t(`${props.resource.name}.create`) })}
    >
      <RecordForm {...props} />
    </Create>
  );
}
