export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  content: string | XmlElement[];
}

/** What is null, undefined or false is left out, so optional elements can be written in place. */
export type XmlChild = XmlElement | null | undefined | false;

// XML 1.0, production 2: control characters and lone surrogates cannot be written, not even escaped.
const UNWRITABLE = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** A parser would normalise raw line ends, and any white space in an attribute, so they go as references. */
const escape = (text: string, special: RegExp): string =>
  text.replace(UNWRITABLE, '').replace(special, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`);

/** Names come from our code. Text and attribute values may come from anyone: they are always escaped. */
export function element(
  name: string,
  content: string | number | readonly XmlChild[],
  attributes: Record<string, string> = {},
): XmlElement {
  return {
    name,
    attributes,
    content:
      typeof content === 'object'
        ? content.filter((child): child is XmlElement => Boolean(child))
        : String(content),
  };
}

/** The element, unless it would be empty. */
export const optional = (name: string, text: string | null | undefined): XmlChild =>
  text ? element(name, text) : undefined;

/** By UTF-16 units, which is how Java's validators measure a length. A cut must not split a pair. */
export const clip = (text: string, maxLength: number): string =>
  text
    .slice(0, maxLength)
    .replace(/[\uD800-\uDBFF]$/, '')
    .trimEnd();

export function serialise({ name, attributes, content }: XmlElement): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${escape(value, /[&<>"\t\n\r]/g)}"`)
    .join('');
  const inner =
    typeof content === 'string'
      ? escape(content, /[&<>\r\u0085\u2028\u2029]/g)
      : content.map(serialise).join('');
  return `<${name}${written}>${inner}</${name}>`;
}

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export const xmlDocument = (root: XmlElement): string => XML_DECLARATION + serialise(root);
