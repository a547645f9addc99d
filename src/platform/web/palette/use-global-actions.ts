import { useAbility } from '@casl/react';
import { useLogout, useMenu, type TreeMenuItem } from '@refinedev/core';
import { Priority } from '@refinedev/kbar';
import { useTranslation } from 'react-i18next';
import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import { LOCALES } from '@platform/domain/locales';
import { allResources } from '@platform/domain/registry';
import { optionLabel } from '@platform/domain/texts';
import { useAdminSections } from '../layout/admin-sections';
import { useUserDestinations } from '../layout/UserMenu';
import { alreadyShown } from '../providers/api-error';
import { switchLocale } from '../providers/i18n';
import { useSaveProfile } from '../providers/use-save-profile';
import { useAccount, useIsInUse, useRuntime } from '../runtime';
import type { Entry, GoTo } from './entries';
import { usePaletteActions } from './page-commands';

/** The menus, the lists that are reached from another's screen, and the administration panel's sections. */
function useScreens(goTo: GoTo): Entry[] {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const isInUse = useIsInUse();
  const adminSections = useAdminSections();
  const screen = (name: string, path: string, icon: string, subtitle?: string): Entry => ({
    id: path,
    name,
    icon,
    subtitle,
    keywords: subtitle,
    group: 'goTo',
    perform: () => goTo(path),
  });
  const menuScreens = (items: TreeMenuItem[], parent?: string): Entry[] =>
    items.flatMap(({ name, label = name, route = '/', children }) => [
      screen(label, route, name, parent),
      ...menuScreens(children, label),
    ]);
  const screens = [
    ...menuScreens(useMenu().menuItems),
    ...allResources().flatMap(({ name, path, area }) =>
      path && ability.can('list', name) ? screen(t(`${name}.title`), path, name, t(`${area}.title`)) : [],
    ),
    ...useRuntime()
      .modules.flatMap(({ tabs = {} }) => Object.entries(tabs))
      .flatMap(([group, tabs]) => tabs.map((tab) => ({ ...tab, group })))
      .filter(({ allowed }) => allowed?.(ability) ?? true)
      .map(({ text, path, group }) => screen(t(text), path, group, t(`${group}.title`))),
    ...useUserDestinations().map(({ text, path }) => screen(t(text), path, 'users')),
    ...(ability.can('manage', ADMINISTRATION) ? adminSections : []).map(({ label, path }) => ({
      ...screen(label, path, 'admin', t('admin.title')),
      priority: Priority.LOW,
    })),
  ];
  return screens.filter(
    ({ id }, index) => isInUse(id) && screens.findIndex((other) => other.id === id) === index,
  );
}

function useCreateActions(goTo: GoTo): Entry[] {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const isInUse = useIsInUse();
  return allResources()
    .filter(({ name, path }) => path && isInUse(path) && ability.can('create', name))
    .map(({ name, path }) => ({
      id: `${path}/create`,
      name: t(`${name}.create`),
      keywords: `${t('palette.create')} ${t(`${name}.title`)} ${t(`${name}.one`)}`,
      icon: name,
      group: 'create',
      perform: () => goTo(`${path}/create`),
    }));
}

function useAccountActions(showShortcuts: () => void): Entry[] {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const saveProfile = useSaveProfile();
  const { mutate: logOut } = useLogout();
  const theme = useAccount().theme === 'dark' ? 'light' : 'dark';
  return [
    ...LOCALES.filter((locale) => locale !== runtime.locale).map((locale) => ({
      id: locale,
      name: t('palette.language', { language: optionLabel(t, 'users', 'language', locale) }),
      // Whoever looks for this may not read the present language.
      keywords: 'idioma lingua language',
      perform: () => switchLocale(runtime, locale),
    })),
    {
      id: 'theme',
      name: theme === 'dark' ? t('palette.darkTheme') : t('palette.lightTheme'),
      perform: () => saveProfile({ theme }).catch(alreadyShown),
    },
    {
      id: 'shortcuts',
      name: t('palette.shortcuts.title'),
      subtitle: '?',
      keywords: '?',
      perform: showShortcuts,
    },
    { id: 'logout', name: t('shell.logOut'), keywords: t('palette.logOutKeywords'), perform: () => logOut() },
  ].map((entry) => ({ ...entry, group: 'account' }));
}

/** Registers the actions that every page offers. Each checks the same rights as its own button does. */
export function useGlobalActions(goTo: GoTo, showShortcuts: () => void): void {
  usePaletteActions([...useScreens(goTo), ...useCreateActions(goTo), ...useAccountActions(showShortcuts)]);
}
