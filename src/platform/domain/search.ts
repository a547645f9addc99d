import { fold, searchTerms } from './text';

export const MIN_SEARCH_LENGTH = 2;
export const MAX_SEARCH_LENGTH = 200;
/** How many opened records a browser remembers for each account. */
export const MAX_RECENT = 20;

/** All that global search tells of a record. */
export interface Hit {
  resource: string;
  id: number;
  label: string;
}

/** `GET /api/search` returns one for each resource with a match, the closest first. */
export interface HitGroup {
  resource: string;
  hits: Hit[];
  /** Where there are more matches: the `q` that finds them all in the resource's list. */
  moreWith?: string;
}

/** `GET /api/search/pages` returns one for each kind of page with a match that is no record, such as guides. */
export interface PageGroup {
  title: string;
  pages: { label: string; path: string }[];
}

export const NO_MATCH = 4;

/** How closely a name matches what was typed, in any case, accents or word order. Lower is closer. */
export function closeness(name: string, query: string): number {
  const words = searchTerms(name);
  const terms = searchTerms(query);
  const [whole, typed] = [words.join(' '), terms.join(' ')];
  if (whole === typed) return 0;
  if (whole.startsWith(typed)) return 1;
  if (terms.every((term) => words.some((word) => word.startsWith(term)))) return 2;
  return terms.every((term) => fold(name).includes(term)) ? 3 : NO_MATCH;
}

/** Stable, so that what is equally close keeps its order. */
export const closestFirst = <Item>(items: readonly Item[], rank: (item: Item) => number): Item[] =>
  [...items].sort((a, b) => rank(a) - rank(b));
