import type { Warning } from '@platform/domain/resource';
import { fontFor, visibleText } from './fonts';

const CHARACTERS_NAMED = 20;

/** A warning for each text, keyed by its label, that has characters which a PDF cannot print. */
export function unprintableWarnings(
  texts: Record<string, string | null | undefined>,
  path?: string,
): Warning[] {
  return Object.entries(texts).flatMap(([field, text]) => {
    const missing = [...new Set(visibleText(text ?? ''))].filter((character) => !fontFor(character));
    if (missing.length === 0) return [];
    const characters =
      missing.slice(0, CHARACTERS_NAMED).join('') + (missing.length > CHARACTERS_NAMED ? '…' : '');
    return { code: 'unprintable_text', params: { field, characters }, path };
  });
}
