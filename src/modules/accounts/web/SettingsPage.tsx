import './account.css';
import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiKeys } from '@modules/api-keys/web';
import { OwnFactors } from '@modules/second-factors/web';
import { users } from '@modules/users';
import type { Locale } from '@platform/domain/locales';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import { Page, Panel } from '@platform/web/layout/Page';
import { alreadyShown } from '@platform/web/providers/api-error';
import { switchLocale } from '@platform/web/providers/i18n';
import { useSaveProfile } from '@platform/web/providers/use-save-profile';
import { useAccount, useRuntime } from '@platform/web/runtime';
import { ChangePasswordForm } from './ChangePasswordForm';
import { OpenSessions } from './OpenSessions';
import { OwnData } from './OwnData';

function Preference({
  name,
  value,
  onChange,
}: {
  name: 'language' | 'theme';
  value: string;
  onChange: (value: string) => unknown;
}): ReactNode {
  const { t } = useTranslation();
  const options = users.fields[name].options.map((option) => ({
    value: option,
    label: optionLabel(t, users.name, name, option),
  }));
  return (
    <fieldset className="preference">
      <legend>{fieldLabel(t, users.name, name)}</legend>
      <Radio.Group
        name={name}
        options={options}
        value={value}
        onChange={({ target }) => onChange(String(target.value))}
      />
    </fieldset>
  );
}

export default function SettingsPage(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const save = useSaveProfile();
  return (
    <Page title={t('settings.title')}>
      <Panel title={t('settings.appearance')}>
        <div className="field-grid preferences">
          <Preference
            name="language"
            value={runtime.locale}
            onChange={(locale) => switchLocale(runtime, locale as Locale)}
          />
          <Preference
            name="theme"
            value={useAccount().theme}
            onChange={(theme) => save({ theme }).catch(alreadyShown)}
          />
        </div>
      </Panel>
      <Panel title={t('auth.password')}>
        <ChangePasswordForm />
      </Panel>
      <Panel title={t('second-factors.title')}>
        <p className="muted">{t('second-factors.help')}</p>
        <OwnFactors />
      </Panel>
      <div className="columns">
        <OpenSessions />
        <OwnData />
      </div>
      <ApiKeys />
    </Page>
  );
}
