import type { TFunction } from 'i18next';
import { LOCALES, type Locale } from '@platform/domain/locales';
import { createI18n, mergeTexts, type Texts } from '@platform/domain/texts';

const files = Object.entries(
  import.meta.glob<Texts>('../../../locales/*/*.json', { eager: true, import: 'default' }),
);

function load(locale: Locale): TFunction {
  const own = files.filter(([path]) => path.includes(`/locales/${locale}/`)).map(([, texts]) => texts);
  return createI18n(locale, mergeTexts(own)).t;
}

const translators = Object.fromEntries(LOCALES.map((locale) => [locale, load(locale)])) as Record<
  Locale,
  TFunction
>;

export const translator = (locale: Locale): TFunction => translators[locale];
