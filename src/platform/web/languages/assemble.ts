import type { Locale as ComponentLocale } from 'antd/es/locale';
import { mergeTexts, type Texts } from '@platform/domain/texts';

export interface Language {
  texts: Texts;
  componentLocale: ComponentLocale;
}

/** antd's locales are CommonJS, and some have gaps, which the `antd` branch of our texts fills. */
export function assembleLanguage(
  files: Record<string, Texts>,
  imported: ComponentLocale | { default: ComponentLocale },
): Language {
  const texts = mergeTexts(Object.values(files));
  const stock = 'default' in imported ? imported.default : imported;
  const own = Object.entries(texts.antd as Record<string, Texts>).map(
    ([component, overrides]) =>
      [component, { ...(stock[component as 'Table'] ?? {}), ...overrides }] as const,
  );
  return { texts, componentLocale: { ...stock, ...Object.fromEntries(own) } };
}
