import type { Element } from '@xmldom/xmldom';

/** The root element, or undefined for text that is not well-formed XML. */
export async function parseXml(text: string): Promise<Element | undefined> {
  const { DOMParser, onErrorStopParsing } = await import('@xmldom/xmldom');
  try {
    return (
      new DOMParser({ onError: onErrorStopParsing }).parseFromString(text, 'text/xml').documentElement ??
      undefined
    );
  } catch {
    return undefined;
  }
}

/** The elements at the end of a path of local names, whatever their prefixes. */
export function elementsAt(root: Element | undefined, path: string): Element[] {
  const step = (parents: Element[], name: string): Element[] =>
    parents.flatMap((parent) =>
      [...parent.childNodes].filter((node): node is Element => node.localName === name),
    );
  return path.split('/').reduce(step, root ? [root] : []);
}

export const textAt = (root: Element | undefined, path: string): string =>
  elementsAt(root, path)[0]?.textContent?.trim() ?? '';
