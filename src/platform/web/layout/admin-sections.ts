import { useTranslation } from 'react-i18next';
import { allSettings } from '@platform/domain/registry';
import { useIsInUse, useRuntime } from '../runtime';

/** The administration panel's sections: each group of settings, and what modules add. */
export function useAdminSections(): { name: string; label: string; path: string }[] {
  const { t } = useTranslation();
  const isInUse = useIsInUse();
  const added = useRuntime().modules.flatMap((module) => module.adminSections ?? []);
  const names = new Set([...allSettings(), ...added].map(({ name }) => name));
  return [...names]
    .map((name) => ({ name, label: t(`${name}.title`), path: `/admin/${name}` }))
    .filter(({ path }) => isInUse(path));
}
