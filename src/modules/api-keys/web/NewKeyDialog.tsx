import { useCustomMutation } from '@refinedev/core';
import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordDialog } from '@modules/users/web';
import { initialValues } from '@platform/domain/fields';
import { KEY_FIELDS, OWN_KEYS, type NewApiKey } from '../domain/api-key';

const OFFERED_DAYS = [30, 90, 365];

export function NewKeyDialog({
  onMade,
  onCancel,
}: {
  onMade: (key: NewApiKey) => void;
  onCancel: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { mutateAsync } = useCustomMutation<NewApiKey>();
  return (
    <PasswordDialog
      title={t('api-keys.create')}
      help={t('api-keys.createHelp')}
      initialValues={initialValues(KEY_FIELDS)}
      onSubmit={async (values) => onMade((await mutateAsync({ url: OWN_KEYS, method: 'post', values })).data)}
      onCancel={onCancel}
    >
      <Form.Item
        name="name"
        label={t('fields.name')}
        rules={[{ required: true, whitespace: true, message: t('errors.required') }]}
      >
        <Input maxLength={KEY_FIELDS.name.max} autoComplete="off" />
      </Form.Item>
      <Form.Item name="readOnly" label={t('api-keys.rights')}>
        <Radio.Group
          options={[
            { value: true, label: t('api-keys.readOnly') },
            { value: false, label: t('api-keys.allRights') },
          ]}
        />
      </Form.Item>
      <Form.Item name="days" label={t('api-keys.lasts')}>
        <Radio.Group
          options={OFFERED_DAYS.map((days) => ({ value: days, label: t('api-keys.days', { days }) }))}
        />
      </Form.Item>
    </PasswordDialog>
  );
}
