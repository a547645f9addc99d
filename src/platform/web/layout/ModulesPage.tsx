import { useMenu } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { ErrorView } from '../shell/ErrorView';
import { MenuCards } from './MenuCards';
import { Page } from './Page';

/** The index of all modules, or of one area's. */
export default function ModulesPage(): ReactNode {
  const { t } = useTranslation();
  const { area } = useParams();
  const modules = useMenu().menuItems.find(({ name }) => name === 'modules');
  const index = area ? modules?.children.find(({ name }) => name === area) : modules;
  if (!index) return <ErrorView status={404} />;
  return (
    <Page title={t(`${index.name}.title`)} description={t(`${index.name}.description`)}>
      <MenuCards items={index.children} />
    </Page>
  );
}
