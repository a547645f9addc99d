import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { allSettings } from '@platform/domain/registry';
import { useRuntime } from '../runtime';
import { LinkTabs } from './LinkTabs';
import { Page } from './Page';

/** The administration panel's tabs: the organisation first, the other settings, then what modules add. */
export function useAdminSections(): { label: string; path: string }[] {
  const { t } = useTranslation();
  const added = useRuntime().modules.flatMap((module) => module.adminSections ?? []);
  const names = new Set([...allSettings(), ...added].map(({ name }) => name));
  return [...names].map((name) => ({ label: t(`${name}.title`), path: `/admin/${name}` }));
}

export function AdminFrame({
  section,
  actions,
  children,
}: {
  section: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('admin.title')} description={t(`${section}.description`)} actions={actions}>
      <LinkTabs label={t('admin.title')} tabs={useAdminSections()} current={`/admin/${section}`} />
      {children}
    </Page>
  );
}
