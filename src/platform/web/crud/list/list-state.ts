import { useParsed } from '@refinedev/core';
import { useSearchParams } from 'react-router';
import { findResource } from '@platform/domain/registry';
import { NON_FILTERS, ownParameters, parseListUrl, type ListParams } from '../../providers/list-url';

type Changes = Record<string, string | number | readonly string[] | null | undefined>;

/** What a list's search box, filters, menus and pagination read and change. */
export interface ListState extends ListParams {
  /** Sets `page`, `size`, `sort` or a filter; an empty value removes it. Anything but `page` goes back to the first. */
  change: (changes: Changes) => void;
  clearFilters: () => void;
  /** The filters, order and page size as text, which `restore` takes back. */
  query: string;
  restore: (query: string) => void;
}

export function createListState(search: URLSearchParams, write: (next: URLSearchParams) => void): ListState {
  const params = parseListUrl(search);
  const firstPage = new URLSearchParams(search);
  firstPage.delete('page');
  firstPage.sort();

  function change(changes: Changes): void {
    const next = new URLSearchParams(firstPage);
    for (const [key, value] of Object.entries(changes)) {
      next.delete(key);
      for (const each of [value ?? []].flat()) if (each !== '') next.append(key, String(each));
    }
    write(next);
  }

  return {
    ...params,
    change,
    clearFilters: () => change(Object.fromEntries(Object.keys(params.filters).map((key) => [key, null]))),
    query: firstPage.toString(),
    restore: (query) => write(new URLSearchParams(query)),
  };
}

/**
 * The state in the URL, for the parts of a page that stand outside its table. A page that is not a resource's
 * list names its filters, so that foreign parameters are dropped there too.
 */
export function useAddressListState(filterNames?: readonly string[]): ListState {
  const [search, setSearch] = useSearchParams();
  const { resource, action } = useParsed();
  const listed = action === 'list' && findResource(resource?.name ?? '');
  const isNamed = ([key]: [string, string]): boolean =>
    NON_FILTERS.includes(key) || (filterNames?.includes(key) ?? true);
  const own = listed ? ownParameters(listed, search) : new URLSearchParams([...search].filter(isNamed));
  return createListState(own, (next) => setSearch(next, { replace: true }));
}
