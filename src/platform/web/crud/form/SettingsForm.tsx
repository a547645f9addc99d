import { useCustom, useCustomMutation } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnyValues } from '@platform/domain/fields';
import type { Settings } from '@platform/domain/resource';
import { Panel } from '../../layout/Page';
import { Loaded } from '../../layout/States';
import { useRuntime } from '../../runtime';
import { showSuccess } from '../../shell/popup';
import { FieldsForm } from './FieldsForm';

export function SettingsForm({
  settings,
  onSaved,
  children,
}: {
  settings: Settings;
  onSaved?: () => void;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation<AnyValues>();
  const path = `/api/settings/${settings.name}`;
  return (
    <Panel>
      <Loaded query={useCustom<AnyValues>({ url: path, method: 'get' }).query}>
        {(values) => (
          <FieldsForm
            owner={settings.name}
            fields={settings.fields}
            record={values}
            folds
            onSave={async (values) => (await mutateAsync({ url: path, method: 'patch', values })).data}
            onSaved={() => {
              showSuccess(runtime, t('form.saved'));
              onSaved?.();
            }}
          >
            {children}
          </FieldsForm>
        )}
      </Loaded>
    </Panel>
  );
}
