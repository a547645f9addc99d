import { fontFor, visibleText, type FontName } from './fonts';

/** The keys under which pdfmake's content holds text, or more content. */
const CONTENT_KEYS = ['text', 'stack', 'columns', 'table', 'body', 'ul', 'ol'];

function splitByFont(text: string): string | { text: { text: string; font: FontName }[] } {
  const runs: { text: string; font: FontName }[] = [];
  for (const typed of visibleText(text)) {
    const character = fontFor(typed) ? typed : '\uFFFD';
    const font = fontFor(character) ?? 'DejaVu';
    const last = runs.at(-1);
    if (last?.font === font) last.text += character;
    else runs.push({ text: character, font });
  }
  return runs.some(({ font }) => font !== 'Roboto') ? { text: runs } : (runs[0]?.text ?? '');
}

/** pdfmake has no fallback font, so each stretch of text is given the font that can print it. */
export function withFontRuns<Node>(node: Node): Node {
  if (typeof node === 'string') return splitByFont(node) as Node;
  if (Array.isArray(node)) return node.map(withFontRuns) as Node;
  if (typeof node !== 'object' || node === null) return node;
  const entries = Object.entries(node).map(([key, value]: [string, unknown]) => {
    if (!CONTENT_KEYS.includes(key)) return [key, value];
    if (key !== 'text' || typeof value !== 'string') return [key, withFontRuns(value)];
    const split = splitByFont(value);
    return [key, typeof split === 'string' ? split : split.text];
  });
  return Object.fromEntries(entries) as Node;
}
