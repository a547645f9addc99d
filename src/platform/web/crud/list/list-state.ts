import { useParsed } from '@refinedev/core';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { MAX_PAGE_ROWS } from '@platform/domain/limits';
import { isListParameter } from '@platform/domain/list-parameters';
import { findResource } from '@platform/domain/registry';
import { DEFAULT_PAGE_SIZE, type ListRequest } from './use-records';

type Changes = Record<string, string | number | readonly string[] | null | undefined>;

export interface ListState extends ListRequest {
  filters: Record<string, string | string[]>;
  page: number;
  pageSize: number;
  /** Sets `page`, `size`, `sort` or a filter; an empty value removes it. Anything but `page` goes back to the first. */
  change: (changes: Changes) => void;
  clearFilters: () => void;
  /** The filters, order and page size as text, which `restore` takes back. */
  query: string;
  restore: (query: string) => void;
}

/** Parameters of the page itself, which are not the API's filters. */
const OWN_PARAMETERS = ['page', 'size', 'sort', 'tab'];

function wholeNumber(text: string | null, fallback: number, max: number): number {
  return /^[1-9]\d*$/.test(text ?? '') ? Math.min(Number(text), max) : fallback;
}

function stateOf(
  parameters: URLSearchParams,
  write: (next: URLSearchParams) => void,
  pageSize: number,
): ListState {
  const filterKeys = [...new Set(parameters.keys())].filter((key) => !OWN_PARAMETERS.includes(key));
  function change(changes: Changes): void {
    const next = new URLSearchParams(parameters);
    next.delete('page');
    for (const [key, value] of Object.entries(changes)) {
      next.delete(key);
      for (const each of [value ?? []].flat()) if (each !== '') next.append(key, String(each));
    }
    write(next);
  }
  const valueOf = (values: string[]): string | string[] => (values.length > 1 ? values : (values[0] ?? ''));
  const kept = new URLSearchParams([...parameters].filter(([key]) => key !== 'page' && key !== 'tab'));
  kept.sort();
  function restore(query: string): void {
    const tab = [...parameters].filter(([key]) => key === 'tab');
    write(new URLSearchParams([...tab, ...new URLSearchParams(query)]));
  }
  return {
    query: kept.toString(),
    restore,
    filters: Object.fromEntries(filterKeys.map((key) => [key, valueOf(parameters.getAll(key))])),
    sort: parameters.get('sort') ?? undefined,
    page: wholeNumber(parameters.get('page'), 1, 1_000_000),
    pageSize: wholeNumber(parameters.get('size'), pageSize, MAX_PAGE_ROWS),
    change,
    clearFilters: () => change(Object.fromEntries(filterKeys.map((key) => [key, null]))),
  };
}

/**
 * Kept in the URL, so that a reload, the back button and a shared link all show the same rows. Foreign parameters,
 * such as `utm_source`, are dropped. A page that is not a resource's list names its own filters.
 */
export function useAddressListState(filterNames?: readonly string[]): ListState {
  const [parameters, setParameters] = useSearchParams();
  const { resource, action } = useParsed();
  const listed = action === 'list' ? findResource(resource?.name ?? '') : undefined;
  const known = [...parameters].filter(([key, value]) =>
    listed
      ? isListParameter(listed, key, value)
      : OWN_PARAMETERS.includes(key) || (filterNames?.includes(key) ?? true),
  );
  return stateOf(
    new URLSearchParams(known),
    (next) => setParameters(next, { replace: true }),
    DEFAULT_PAGE_SIZE,
  );
}

/** For a list inside another page. */
export function useLocalListState(pageSize = 10): ListState {
  const [parameters, setParameters] = useState(() => new URLSearchParams());
  return stateOf(parameters, setParameters, pageSize);
}
