export const LOCALES = ['es', 'es-ga', 'gb'] as const;
export type Locale = (typeof LOCALES)[number];
export const DEFAULT_LOCALE: Locale = 'es';

/** Our locale codes are not BCP 47; these are what `lang`, Intl and dayjs expect. */
export const LANGUAGE_TAGS: Record<Locale, string> = { es: 'es', 'es-ga': 'gl', gb: 'en-GB' };

export const isLocale = (value: unknown): value is Locale => LOCALES.includes(value as Locale);

export const localePrefix = (locale: Locale): string => (locale === DEFAULT_LOCALE ? '' : `/${locale}`);

export function splitLocale(pathname: string): { locale: Locale; path: string } {
  const [, first, ...rest] = pathname.split('/');
  return isLocale(first) && first !== DEFAULT_LOCALE
    ? { locale: first, path: `/${rest.join('/')}` }
    : { locale: DEFAULT_LOCALE, path: pathname };
}

const LOCALE_BY_LANGUAGE = new Map<string, Locale>([
  ['es', 'es'],
  ['gl', 'es-ga'],
  ['en', 'gb'],
]);

/** The most preferred language of an Accept-Language header that we speak. */
export function detectLocale(acceptLanguage?: string): Locale | undefined {
  if (!acceptLanguage) return undefined;
  return acceptLanguage
    .toLowerCase()
    .split(',')
    .map((entry) => {
      const [tag = '', quality = '1'] = entry.trim().split(/\s*;\s*q=/);
      const locale = isLocale(tag) ? tag : LOCALE_BY_LANGUAGE.get(tag.split('-')[0] ?? '');
      return { locale, quality: Number(quality) };
    })
    .filter(({ locale, quality }) => locale && quality > 0)
    .sort((a, b) => b.quality - a.quality)[0]?.locale;
}
