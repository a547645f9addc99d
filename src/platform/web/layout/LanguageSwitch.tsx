import { useTranslation as useRefineTranslation } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ACCOUNTS } from '@platform/domain/account';
import { LANGUAGE_TAGS, LOCALES } from '@platform/domain/locales';
import { optionLabel } from '@platform/domain/texts';
import { useRuntime } from '../runtime';
import { useStore } from '../store';

export function LanguageSwitch(): ReactNode {
  const { t } = useTranslation();
  const { locale, utility } = useRuntime();
  const { changeLocale } = useRefineTranslation();
  const pending = useStore(utility, 'pendingLocale');
  return (
    <select
      className="language-switch"
      aria-label={t('shell.language')}
      aria-busy={pending !== undefined}
      value={pending ?? locale}
      onChange={(event) => void changeLocale(event.target.value)}
    >
      {LOCALES.map((option) => (
        <option key={option} value={option} lang={LANGUAGE_TAGS[option]}>
          {optionLabel(t, ACCOUNTS, 'language', option)}
        </option>
      ))}
    </select>
  );
}
