import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { organisation } from '@platform/domain/organisation';
import { allSettings } from '@platform/domain/registry';
import { SettingsForm } from '@platform/web/crud/form/SettingsForm';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { ErrorView } from '@platform/web/shell/ErrorView';

/** The generated page of a group of settings. A module's section of the same name replaces it. */
export default function AdminSettingsPage(): ReactNode {
  const { group = organisation.name } = useParams();
  const settings = allSettings().find(({ name }) => name === group);
  if (!settings) return <ErrorView status={404} />;
  return (
    <AdminFrame section={settings.name}>
      <SettingsForm settings={settings} />
    </AdminFrame>
  );
}
