import { useMenu, type TreeMenuItem } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { switchesUnder } from '@platform/domain/switches';
import { useAccount } from '../runtime';
import { ErrorView } from '../shell/ErrorView';
import { useHeadedGroups } from './MainMenu';
import { MenuCards } from './MenuCards';
import { Page } from './Page';
import { SwitchedOffPage } from './SwitchedOffPage';

function Index({ index: { name, children } }: { index: TreeMenuItem }): ReactNode {
  const { t } = useTranslation();
  const groups = useHeadedGroups(children);
  return (
    <Page title={t(`${name}.title`)} description={t(`${name}.description`)}>
      {groups?.map((group) => (
        <section key={group.name} className="card-group">
          <h2>{t(`work.${group.name}`)}</h2>
          <MenuCards items={group.entries} />
        </section>
      )) ?? <MenuCards items={children} />}
    </Page>
  );
}

/** The index of all modules, or of one area's. */
export default function ModulesPage(): ReactNode {
  const { area } = useParams();
  const { switchedOff } = useAccount();
  const modules = useMenu().menuItems.find(({ name }) => name === 'modules');
  const index = area ? modules?.children.find(({ name }) => name === area) : modules;
  if (index) return <Index index={index} />;
  const isOff = switchesUnder(`/modules/${area}`).some((name) => switchedOff.includes(name));
  return isOff ? <SwitchedOffPage title={`${area}.title`} /> : <ErrorView status={404} />;
}
