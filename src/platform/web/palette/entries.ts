import { closeness, closestFirst, NO_MATCH } from '@platform/domain/search';

export interface Entry {
  key: string;
  name: string;
  /** Beside the name: where the screen is, or what kind the record is. */
  detail?: string;
  /** Other words that find it. */
  keywords?: string;
  /** A settings tab: it yields to any screen whose name starts with what was typed. */
  minor?: boolean;
  /** The name of a menu icon. */
  icon?: string;
  /** A path to go to, or something to do. */
  target: string | (() => unknown);
}

export interface Section {
  title: string;
  entries: Entry[];
}

function rankOf({ name, keywords, minor }: Entry, query: string): number {
  const byName = Math.max(closeness(name, query), minor && query ? 1.5 : 0);
  if (byName < NO_MATCH || !keywords) return byName;
  return closeness(`${name} ${keywords}`, query) < NO_MATCH ? NO_MATCH - 0.5 : NO_MATCH;
}

/** The entries that match, with the closest one first of all. Empty sections are dropped. */
export function narrow(sections: Section[], query: string): Section[] {
  const rank = (entry?: Entry): number => (entry ? rankOf(entry, query) : NO_MATCH);
  const narrowed = sections.map(({ title, entries }) => ({
    title,
    entries: closestFirst(entries, rank).filter((entry) => rank(entry) < NO_MATCH),
  }));
  return closestFirst(narrowed, ({ entries }) => rank(entries[0])).filter(
    ({ entries }) => entries.length > 0,
  );
}
