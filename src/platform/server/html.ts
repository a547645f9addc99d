export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export interface Html {
  markup: string;
}

type Part = string | Html | null | undefined | false | readonly Part[];

function render(part: Part): string {
  if (!part) return '';
  if (typeof part === 'string') return escapeHtml(part);
  return 'markup' in part ? part.markup : part.map(render).join('');
}

/** A template tag that escapes every value, except those that it made itself. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]): Html => ({
  markup: strings.map((text, index) => text + render(parts[index])).join(''),
});
