/** Texts that admins write, with placeholders such as `{date}`. */

const PLACEHOLDER = /\{([^{}\n]*)\}/g;

export const hasOnlyPlaceholders = (template: string, known: readonly string[]): boolean =>
  [...template.matchAll(PLACEHOLDER)].every(([, name = '']) => known.includes(name));

/** Returns its paragraphs. It is filled in one pass, so braces in a value stay text. */
export const fillTemplate = (template: string, values: Record<string, string | null | undefined>): string[] =>
  template
    .split(/(?:\r?\n){2,}/)
    .map((paragraph) => paragraph.replace(PLACEHOLDER, (_, name: string) => values[name] || '—'));
