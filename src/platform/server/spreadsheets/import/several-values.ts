import type { Field } from '@platform/domain/fields';

/** Google joins the values of one cell with this. */
export const VALUE_SEPARATOR = ' ::: ';

const LONGEST_LIST = 1_000;
const PHONE_DIGITS = 9;
const EMAIL_SEPARATOR = /:::|[;,/|\n]|\s(?:-|y|e|o|ou|and|or)\s|(?<=@\S+)\s+(?=\S+@)/;
/** An extension or a remark after a number counts as one more value. */
const PHONE_SEPARATOR =
  /[;,/|\n]|\s(?:y|e|o|ou|and|or)\s|(?<=(?:\d[ .]?){9})\s*-\s*(?=\+?(?:\d[ .]?){9})|(?<=\d{9})\s+(?=\+?\d{9})|(?<=\d)\s*(?=\(?\p{L})/u;

const pieces = (text: string, separator: RegExp | string): string[] =>
  text
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean);

function splitEmails(text: string): string[] {
  const bare = text.replace(/(?:"[^"]*"\s*|[^<>@;,:]*)<([^<>]+)>/g, '$1;');
  const emails = pieces(bare, EMAIL_SEPARATOR);
  return emails.length > 1 && emails.every((email) => email.includes('@')) ? emails : [text];
}

function splitPhones(text: string): string[] {
  const phones = pieces(text, PHONE_SEPARATOR).filter((piece) => !/^(y|e|o|ou|and|or)$/.test(piece));
  // `981/123456` is one number, and so is `930000001,0`.
  const isList = (phones[0]?.match(/\d/g)?.length ?? 0) >= PHONE_DIGITS && !/^\d+,0+$/.test(text);
  return isList ? phones : [text];
}

/** The e-mail addresses or phone numbers that a cell lists. Any other cell is one value. */
export function splitValues({ kind }: Field, text: string): string[] {
  if ((kind !== 'email' && kind !== 'phone') || text.length > LONGEST_LIST) return [text];
  return pieces(text, ':::').flatMap(kind === 'email' ? splitEmails : splitPhones);
}
