import { useAbility } from '@casl/react';
import { useLogout, useMenu, type TreeMenuItem } from '@refinedev/core';
import { useTranslation } from 'react-i18next';
import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import { LOCALES } from '@platform/domain/locales';
import { allResources } from '@platform/domain/registry';
import { optionLabel } from '@platform/domain/texts';
import { useAdminSections } from '../layout/AdminFrame';
import { useUserDestinations } from '../layout/UserMenu';
import { switchLocale } from '../providers/i18n';
import { alreadyShown } from '../providers/use-api';
import { useSaveProfile } from '../providers/use-save-profile';
import { useAccount, useRuntime } from '../runtime';
import type { Entry, Section } from './entries';
import { useOfferedCommands } from './page-commands';

const screen = (name: string, target: string, icon: string, detail?: string): Entry => ({
  key: target,
  name,
  target,
  icon,
  detail,
  keywords: detail,
});

const menuEntries = (items: TreeMenuItem[], parent?: string): Entry[] =>
  items.flatMap(({ name, label = name, route = '/', children }) => [
    screen(label, route, name, parent),
    ...menuEntries(children, label),
  ]);

/** The menus, the lists that are reached from another's screen, and the administration panel's tabs. */
function useScreens(): Entry[] {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const adminSections = useAdminSections();
  const screens = [
    ...menuEntries(useMenu().menuItems),
    ...allResources().flatMap(({ name, path, area }) =>
      path && ability.can('list', name) ? screen(t(`${name}.title`), path, name, t(`${area}.title`)) : [],
    ),
    ...useUserDestinations().map(({ text, path }) => screen(t(text), path, 'users')),
    ...(ability.can('manage', ADMINISTRATION) ? adminSections : []).map(({ label, path }) => ({
      ...screen(label, path, 'admin', t('admin.title')),
      minor: true,
    })),
  ];
  return screens.filter(({ key }, index) => screens.findIndex((other) => other.key === key) === index);
}

function useCreations(): Entry[] {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  return allResources()
    .filter(({ name, path }) => path && ability.can('create', name))
    .map(({ name, path }) => ({
      key: name,
      name: t(`${name}.create`),
      keywords: `${t('palette.create')} ${t(`${name}.title`)} ${t(`${name}.one`)}`,
      icon: name,
      target: `${path}/create`,
    }));
}

function useAccountCommands(showShortcuts: () => void): Entry[] {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const saveProfile = useSaveProfile();
  const { mutate: logOut } = useLogout();
  const theme = useAccount().theme === 'dark' ? 'light' : 'dark';
  return [
    ...LOCALES.filter((locale) => locale !== runtime.locale).map((locale) => ({
      key: locale,
      name: t('palette.language', { language: optionLabel(t, 'users', 'language', locale) }),
      // Whoever looks for this may not read the present language.
      keywords: 'idioma lingua language',
      target: () => switchLocale(runtime, locale),
    })),
    {
      key: 'theme',
      name: theme === 'dark' ? t('palette.darkTheme') : t('palette.lightTheme'),
      target: () => saveProfile({ theme }).catch(alreadyShown),
    },
    {
      key: 'shortcuts',
      name: t('palette.shortcuts.title'),
      detail: '?',
      keywords: '?',
      target: showShortcuts,
    },
    { key: 'logout', name: t('shell.logOut'), keywords: t('palette.logOutKeywords'), target: () => logOut() },
  ];
}

/** All that the palette offers without asking the server. Each part asks the same rights as its own button does. */
export function useCommandSections(showShortcuts: () => void): Section[] {
  const { t } = useTranslation();
  const onThisPage = useOfferedCommands().map(({ key, label, run }) => ({ key, name: label, target: run }));
  return [
    { title: t('palette.thisPage'), entries: onThisPage },
    { title: t('palette.goTo'), entries: useScreens() },
    { title: t('palette.create'), entries: useCreations() },
    { title: t('palette.account'), entries: useAccountCommands(showShortcuts) },
  ];
}
