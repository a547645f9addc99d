const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Whole words only, so that Ana is not found in Anabel, and the longest name first. */
export function nameReplacer(names: string[], alias: string): (text: string) => string {
  if (names.length === 0) return (text) => text;
  const anyName = names
    .toSorted((a, b) => b.length - a.length)
    .map(escaped)
    .join('|');
  const pattern = new RegExp(`(?<![\\p{L}\\d])(${anyName})(?![\\p{L}\\d])`, 'gu');
  return (text) => text.replace(pattern, alias);
}
