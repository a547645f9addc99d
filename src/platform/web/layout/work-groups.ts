import type { WebModule } from '../module';

type Grouping = 'menuGroups' | 'adminGroups';

export interface WorkGroup<Entry> {
  /** Titled `work.{name}`. */
  name: string;
  entries: Entry[];
}

/** The entries under their headings, in order. Those that no group names come last, and empty groups are left out. */
export function groupByWork<Entry extends { name: string }>(
  modules: readonly WebModule[],
  grouping: Grouping,
  entries: Entry[],
): WorkGroup<Entry>[] {
  const groups = modules
    .flatMap((module) => Object.entries(module[grouping] ?? {}))
    .map(([name, names]) => ({
      name,
      entries: names.flatMap((wanted) => entries.filter((entry) => entry.name === wanted)),
    }));
  const others = entries.filter((entry) => !groups.some((group) => group.entries.includes(entry)));
  return [...groups, { name: 'other', entries: others }].filter((group) => group.entries.length > 0);
}
