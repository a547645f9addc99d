import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { settingsGroups } from '@domain/resources';
import { organisation } from '@domain/resources/settings/organisation';
import { SettingsForm } from '@web/crud/form/SettingsForm';
import { AdminFrame } from '@web/layout/AdminFrame';
import { ErrorView } from '@web/shell/ErrorView';

/** The generated page of a group of settings. A feature's section of the same name replaces it. */
export default function AdminSettingsPage(): ReactNode {
  const { group = organisation.name } = useParams();
  const settings = settingsGroups.find(({ name }) => name === group);
  if (!settings) return <ErrorView status={404} />;
  return (
    <AdminFrame section={settings.name}>
      <SettingsForm settings={settings} />
    </AdminFrame>
  );
}
