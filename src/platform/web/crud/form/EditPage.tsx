import { useAbility } from '@casl/react';
import { Edit } from '@refinedev/antd';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOffered, type Ability } from '@platform/domain/ability';
import { recordPath } from '@platform/domain/resource';
import { LinkButton } from '../../layout/LinkButton';
import { frameProps } from '../../layout/Page';
import { OpenRecord } from '../show/OpenRecord';
import { RecordForm, type RecordFormProps } from './RecordForm';

export default function EditPage(props: Omit<RecordFormProps, 'record' | 'defaults'>): ReactNode {
  const { resource } = props;
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  return (
    <OpenRecord resource={resource} fresh>
      {(record) => (
        <Edit
          resource={resource.name}
          footerButtons={<></>}
          {...frameProps({ title: t('form.editTitle', { name: record.label }) })}
        >
          {isOffered(ability, 'update', resource, record) ? (
            <RecordForm {...props} record={record} />
          ) : (
            <Alert
              type="info"
              showIcon
              message={t('errors.record_locked')}
              action={<LinkButton to={recordPath(resource, record.id)}>{t('common.open')}</LinkButton>}
            />
          )}
        </Edit>
      )}
    </OpenRecord>
  );
}
