import { Priority, type Action } from '@refinedev/kbar';
import { closeness, closestFirst, NO_MATCH } from '@platform/domain/search';

/** A kbar action. Its `icon` is a menu icon's name. */
export interface Entry extends Omit<Action, 'perform'> {
  /** Not kbar's `section`, whose name kbar adds to the keywords. */
  group?: string;
  perform?: (...args: never[]) => unknown;
}

/** Navigates to a path, and moves the focus into its page. */
export type GoTo = (path: string) => void;

export interface Section {
  title: string;
  entries: Entry[];
}

/** Lower is closer. An entry of low priority comes after any whose name starts with the query. */
function rankOf({ name, keywords, priority }: Entry, query: string): number {
  const byName = Math.max(closeness(name, query), priority === Priority.LOW && query ? 1.5 : 0);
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
