import { createInstance, type i18n, type TFunction } from 'i18next';
import { LANGUAGE_TAGS, type Locale } from './locales';

export interface Texts {
  [key: string]: string | Texts;
}

/** Joins a language's files. Several may add to one branch, such as `errors`. */
export function mergeTexts(files: Texts[]): Texts {
  const merged: Texts = {};
  for (const [key, value] of files.flatMap((file) => Object.entries(file))) {
    const known = merged[key];
    merged[key] = typeof known === 'object' && typeof value === 'object' ? mergeTexts([known, value]) : value;
  }
  return merged;
}

export function createI18n(locale: Locale, texts: Texts): i18n {
  const language = LANGUAGE_TAGS[locale];
  const instance = createInstance();
  void instance.init({
    lng: language,
    fallbackLng: false,
    initAsync: false,
    resources: { [language]: { translation: texts } },
    // React, pdfmake and the mail template each escape for their own medium.
    interpolation: { escapeValue: false },
  });
  return instance;
}

/** A resource's own wording wins over the wording that all resources share. */
export const fieldLabel = (t: TFunction, owner: string, field: string): string =>
  t([`${owner}.fields.${field}`, `fields.${field}`]);

export const optionLabel = (t: TFunction, owner: string, field: string, option: string): string =>
  t([`${owner}.options.${field}.${option}`, `options.${field}.${option}`]);
