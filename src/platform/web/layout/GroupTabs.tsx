import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@platform/domain/ability';
import { useIsInUse, useRuntime } from '../runtime';
import { LinkTabs } from './LinkTabs';

/** The tabs that modules have registered under this group, which is titled `{group}.title`. */
export function GroupTabs({ group }: { group: string }): ReactNode {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const isInUse = useIsInUse();
  const tabs = useRuntime()
    .modules.flatMap((module) => module.tabs?.[group] ?? [])
    .filter(({ path, allowed }) => isInUse(path) && (allowed?.(ability) ?? true))
    .map(({ text, path }) => ({ label: t(text), path }));
  // The page that the others stand under comes first, whichever module it is from.
  const countUnder = ({ path }: { path: string }): number =>
    tabs.filter((tab) => tab.path.startsWith(path)).length;
  return (
    <LinkTabs label={t(`${group}.title`)} tabs={tabs.toSorted((a, b) => countUnder(b) - countUnder(a))} />
  );
}
