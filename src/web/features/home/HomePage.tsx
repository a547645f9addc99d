import { useMenu } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MenuCards } from '@web/layout/MenuCards';
import { Page } from '@web/layout/Page';
import { useAccount } from '@web/runtime';

export default function HomePage(): ReactNode {
  const { t } = useTranslation();
  const screens = useMenu().menuItems.flatMap((item) => (item.children.length > 0 ? item.children : [item]));
  return (
    <Page title={t('homepage.greeting', { name: useAccount().name })}>
      <MenuCards items={screens.filter(({ name }) => name !== 'homepage')} />
    </Page>
  );
}
