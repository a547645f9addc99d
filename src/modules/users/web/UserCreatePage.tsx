import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RecordForm } from '@platform/web/crud/form/RecordForm';
import { Page } from '@platform/web/layout/Page';
import { useRuntime } from '@platform/web/runtime';
import { users } from '../resource';
import { UserInputs, useRoleOverride } from './UserInputs';

export default function UserCreatePage(): ReactNode {
  const { t } = useTranslation();
  const overrides = { ...useRoleOverride(), invite: { kind: 'boolean', default: true } } as const;
  return (
    <Page title={t('users.create')} description={t('users.invitationHelp')}>
      <RecordForm resource={users} overrides={overrides} defaults={{ language: useRuntime().locale }}>
        <UserInputs />
      </RecordForm>
    </Page>
  );
}
