import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GUARDED_FIELDS, PROFILE_FIELDS, type Account } from '@domain/account';
import type { AnyValues } from '@domain/fields';
import { users } from '@domain/resources/users/users';
import { optionLabel } from '@domain/texts';
import { CurrentPasswordInput } from '@web/auth/CredentialInputs';
import { FieldsForm } from '@web/crud/form/FieldsForm';
import { FieldList } from '@web/crud/show/RecordDetails';
import { Avatar } from '@web/layout/Avatar';
import { Badge } from '@web/layout/Badge';
import { Page, Panel } from '@web/layout/Page';
import { switchLocale } from '@web/providers/i18n';
import { useDownload } from '@web/providers/use-download';
import { useSaveProfile } from '@web/providers/use-save-profile';
import { useAccount, useRuntime } from '@web/runtime';
import { showSuccess } from '@web/shell/popup';
import { UserInputs } from '../users/UserInputs';

function PasswordIfNeeded({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  const needed = Form.useWatch((values: AnyValues) =>
    GUARDED_FIELDS.some((name) => name in values && (values[name] || null) !== account[name]),
  );
  if (!needed) return null;
  return (
    <fieldset className="form-section">
      <legend>{t('errors.current_password_required')}</legend>
      <div className="field-grid">
        <CurrentPasswordInput name="currentPassword" label={t('auth.currentPassword')} />
      </div>
    </fieldset>
  );
}

export default function ProfilePage(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const account = useAccount();
  const save = useSaveProfile();
  const download = useDownload();
  const fileOf = (id: number | null): string | undefined => (id ? `/api/profile/files/${id}` : undefined);
  const curriculum = fileOf(account.curriculumId);

  function afterSave({ language }: AnyValues): void {
    showSuccess(runtime, t('form.saved'));
    if (language !== account.language) void switchLocale(runtime, language as Account['language']);
  }

  return (
    <Page title={t('profile.title')} description={t('profile.description')}>
      <Panel>
        <div className="profile-summary">
          <Avatar name={account.label} path={fileOf(account.pictureId)} size={72} />
          <div>
            <h2>{account.label}</h2>
            <Badge value={account.role}>{optionLabel(t, users.name, 'role', account.role)}</Badge>{' '}
            {curriculum && (
              <button type="button" className="link-button" onClick={() => void download(curriculum)}>
                {t('profile.downloadCurriculum')}
              </button>
            )}
          </div>
          <FieldList
            resource={users}
            record={account}
            names={['companyId', 'contributionGroup', 'irpfRate']}
          />
        </div>
      </Panel>
      <Panel>
        <FieldsForm
          owner={users.name}
          fields={PROFILE_FIELDS}
          record={account}
          onSave={async (changes) => ({ ...(await save(changes)), currentPassword: undefined })}
          onSaved={afterSave}
        >
          <UserInputs />
          <PasswordIfNeeded account={account} />
        </FieldsForm>
      </Panel>
    </Page>
  );
}
