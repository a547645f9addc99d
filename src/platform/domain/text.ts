const SORT_KEY_LENGTH = 120;

const decompose = (text: string): string => text.normalize('NFD').toLowerCase();
const dropAccents = (decomposed: string): string => decomposed.replace(/\p{M}/gu, '');

/** Text as search compares it: no case, no accents. */
export const fold = (text: string): string => dropAccents(decompose(text));

export const searchTerms = (query: string): string[] => fold(query).split(/\s+/).filter(Boolean);

/** Compared bytewise, this orders text as a Spanish dictionary does: `~` puts ñ after every n. */
export const sortKey = (text: string): string =>
  [...dropAccents(decompose(text).replaceAll('n\u0303', 'n~'))].slice(0, SORT_KEY_LENGTH).join('');

/** A name that is safe as a download or a zip entry on every system. */
export function safeFileName(name: string): string {
  const plain = name.replace(/[\p{C}/\\:*?"<>|]+/gu, '-').replace(/^[.\s-]+|[.\s]+$/g, '');
  return [...plain].slice(-150).join('') || 'file';
}
