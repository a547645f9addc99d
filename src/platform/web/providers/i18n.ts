import type { I18nProvider } from '@refinedev/core';
import { isLocale, localePrefix, splitLocale, type Locale } from '@platform/domain/locales';
import { createI18n } from '@platform/domain/texts';
import type { Language } from '../languages/assemble';
import type { Runtime } from '../runtime';
import { rememberLocale } from './cookies';

const LANGUAGES: Record<Locale, () => Promise<{ language: Language }>> = {
  es: () => import('../languages/es'),
  'es-ga': () => import('../languages/es-ga'),
  gb: () => import('../languages/gb'),
};

export async function loadLanguage(locale: Locale): Promise<Pick<Runtime, 'i18n' | 'componentLocale'>> {
  const { texts, componentLocale } = (await LANGUAGES[locale]()).language;
  return { i18n: createI18n(locale, texts), componentLocale };
}

/** The locale is the router's base, so a switch loads the page anew. It is pending until that page arrives. */
export async function switchLocale(runtime: Runtime, locale: Locale, path?: string): Promise<void> {
  const { account } = runtime.session.get();
  const { unsaved } = runtime.utility.get();
  // Asked here: by the time the browser asked, the choice would have been saved.
  if (unsaved?.current) {
    if (!window.confirm(`${runtime.i18n.t('form.unsaved.title')}\n${runtime.i18n.t('form.unsaved.body')}`))
      return;
    unsaved.current = false;
  }
  runtime.utility.set({ pendingLocale: locale });
  rememberLocale(locale);
  // The language changes even if the profile cannot be saved; the popup tells of that.
  if (account && account.language !== locale)
    await runtime.http.put(`/api/profile/${account.id}`, { language: locale }).catch(() => undefined);
  const { pathname, search } = window.location;
  window.location.assign(localePrefix(locale) + (path ?? splitLocale(pathname).path + search));
}

export const createI18nProvider = (runtime: Runtime): I18nProvider => ({
  translate: (key, options?: Record<string, unknown>) => runtime.i18n.t(key, options),
  changeLocale: (locale) => (isLocale(locale) ? switchLocale(runtime, locale) : Promise.resolve()),
  getLocale: () => runtime.locale,
});
