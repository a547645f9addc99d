import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { settingsNamed } from '@platform/domain/registry';
import { MODULE_AREAS } from '@platform/domain/resource';
import { MODULES_IN_USE, switchesUnder } from '@platform/domain/switches';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { SettingsForm } from '@platform/web/crud/form/SettingsForm';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { refreshAccount } from '@platform/web/providers/session';
import { useRuntime } from '@platform/web/runtime';
import './modules-in-use.css';

export default function ModulesInUsePage(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  return (
    <AdminFrame section={MODULES_IN_USE}>
      <SettingsForm settings={settingsNamed(MODULES_IN_USE)} onSaved={() => void refreshAccount(runtime)}>
        <div className="modules-in-use">
          <InputGroup title={t('work.jobs')} names={switchesUnder('/projects')} />
          {MODULE_AREAS.map((area) => (
            <InputGroup key={area} title={t(`${area}.title`)} names={switchesUnder(`/modules/${area}`)} />
          ))}
        </div>
      </SettingsForm>
    </AdminFrame>
  );
}
