import { useState } from 'react';
import { MAX_PAGE_ROWS } from '@platform/domain/limits';
import type { ApiRecord } from '@platform/domain/resource';

export interface Selection {
  records: ApiRecord[];
  /** Replaces what is selected on the current page, and keeps what is selected on others. */
  setOnPage: (records: ApiRecord[]) => void;
  remove: (record: ApiRecord) => void;
  clear: () => void;
}

/** It lasts across pages, but not across filters: an action must never reach a row that the filter hides. */
export function useSelection(filters: object, page: ApiRecord[] = []): Selection {
  const scope = JSON.stringify(filters);
  const [kept, setKept] = useState({ scope, records: [] as ApiRecord[] });
  if (kept.scope !== scope) setKept({ scope, records: [] });
  const replace = (removed: ApiRecord[], added: ApiRecord[] = []): void =>
    setKept(({ records }) => {
      const others = records.filter((record) => removed.every(({ id }) => id !== record.id));
      return { scope, records: [...others, ...added].slice(0, MAX_PAGE_ROWS) };
    });
  return {
    // The page has the newer version of the records that it shows.
    records: kept.records.map((record) => page.find(({ id }) => id === record.id) ?? record),
    setOnPage: (records) => replace(page, records),
    remove: (record) => replace([record]),
    clear: () => replace(kept.records),
  };
}
