/** The opening words of a Markdown text without its marks, for a card. It is only ever shown as plain text. */
export function excerpt(markdown: string, length = 160): string {
  const plain = markdown
    .slice(0, length * 10)
    .replace(/^ {0,3}(#{1,6} .*|[-*_|: ]{3,})$/gm, '')
    .replace(/^[ \t]*(>|[-*+] |\d+\. )/gm, '')
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/[*`~|]|\b_+|_+\b/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const letters = [...plain];
  if (letters.length <= length) return plain;
  return `${letters
    .slice(0, length)
    .join('')
    .replace(/[\s,.;:]+\S*$/, '')}…`;
}
