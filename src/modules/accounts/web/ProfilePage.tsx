import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GUARDED_FIELDS, users } from '@modules/users';
import { CurrentPasswordInput, UserInputs } from '@modules/users/web';
import type { AnyValues } from '@platform/domain/fields';
import { optionLabel } from '@platform/domain/texts';
import { differs } from '@platform/web/crud/form/changes';
import { FieldsForm } from '@platform/web/crud/form/FieldsForm';
import { useFormScope } from '@platform/web/crud/form/form-scope';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { Avatar } from '@platform/web/layout/Avatar';
import { Badge } from '@platform/web/layout/Badge';
import { DownloadLink } from '@platform/web/layout/DownloadLink';
import { Page, Panel } from '@platform/web/layout/Page';
import { switchLocale } from '@platform/web/providers/i18n';
import { refreshAccount } from '@platform/web/providers/session';
import { useSaveProfile } from '@platform/web/providers/use-save-profile';
import { useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import { PROFILE_FIELDS, type Profile } from '../domain/profile';
import { useProfile } from './use-profile';

/** An IBAN in groups, or an e-mail in capitals, is the same one. */
const guardedText = (values: AnyValues): string =>
  GUARDED_FIELDS.map((name) => values[name])
    .join()
    .replace(/\s/g, '')
    .toLowerCase();

function PasswordIfNeeded(): ReactNode {
  const { t } = useTranslation();
  const { record } = useFormScope();
  const typed = Form.useWatch(guardedText);
  if (typed === undefined || typed === guardedText(record)) return null;
  return (
    <fieldset className="form-section">
      <legend>{t('errors.current_password_required')}</legend>
      <div className="field-grid">
        <CurrentPasswordInput />
      </div>
    </fieldset>
  );
}

export default function ProfilePage(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const account = useProfile();
  const save = useSaveProfile();
  const fileOf = (id: number | null): string | undefined => (id ? `/api/profile/files/${id}` : undefined);
  const curriculum = fileOf(account.curriculumId);

  /** An approval or a new theme also makes a new version. Only a change to what was typed here is a conflict. */
  async function saveProfile({ version, ...changes }: AnyValues, base: AnyValues): Promise<AnyValues> {
    const latest: AnyValues = (await refreshAccount(runtime)) ?? base;
    const clashes = Object.keys(changes).some((name) => differs(latest[name], base[name]));
    const saved = await save({ ...changes, version: clashes ? version : latest.version });
    return { ...saved, currentPassword: undefined };
  }

  function afterSave({ language }: AnyValues): void {
    showSuccess(runtime, t('form.saved'));
    if (language !== account.language) void switchLocale(runtime, language as Profile['language']);
  }

  return (
    <Page title={t('profile.title')} description={t('profile.description')}>
      <Panel>
        <div className="profile-summary">
          <Avatar name={account.label} path={fileOf(account.pictureId)} size={72} />
          <div>
            <h2>{account.label}</h2>
            <Badge value={account.role}>{optionLabel(t, users.name, 'role', account.role)}</Badge>{' '}
            {curriculum && <DownloadLink path={curriculum}>{t('profile.downloadCurriculum')}</DownloadLink>}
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
          onSave={saveProfile}
          onSaved={afterSave}
        >
          <UserInputs />
          <PasswordIfNeeded />
        </FieldsForm>
      </Panel>
    </Page>
  );
}
