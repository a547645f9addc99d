import { useState } from 'react';
import { MAX_PAGE_ROWS } from '@platform/domain/limits';
import type { ApiRecord } from '@platform/domain/resource';

export interface Selection {
  records: ApiRecord[];
  has: (record: ApiRecord) => boolean;
  set: (records: ApiRecord[], selected: boolean) => void;
  clear: () => void;
}

/** It lasts across pages, but not across filters: an action must never reach a row that the filter hides. */
export function useSelection(filters: object, page: ApiRecord[] = []): Selection {
  const scope = JSON.stringify(filters);
  const [kept, setKept] = useState({ scope, records: [] as ApiRecord[] });
  if (kept.scope !== scope) setKept({ scope, records: [] });
  const ids = new Set(kept.records.map(({ id }) => id));
  return {
    // The page has the newer version of those that it shows.
    records: kept.records.map((record) => page.find(({ id }) => id === record.id) ?? record),
    has: ({ id }) => ids.has(id),
    set: (changed, selected) =>
      setKept(({ records }) => {
        const others = records.filter((record) => changed.every(({ id }) => id !== record.id));
        return { scope, records: (selected ? [...others, ...changed] : others).slice(0, MAX_PAGE_ROWS) };
      }),
    clear: () => setKept({ scope, records: [] }),
  };
}
