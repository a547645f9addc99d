import type { CrudFilter, CrudSort, LogicalFilter } from '@refinedev/core';
import { MAX_PAGE_ROWS } from '@platform/domain/limits';
import { isListParameter } from '@platform/domain/list-parameters';
import type { Resource } from '@platform/domain/resource';

/** The API's own filter keys: `q`, `view`, `status`, `date_gte`, `members.userId`. */
export type Filters = Record<string, string | number | boolean | readonly (string | number)[]>;

/** A list as its URL describes it: `?status=draft&sort=-date&page=2&size=10`. */
export interface ListParams {
  filters: Record<string, string | string[]>;
  /** A field name; a leading `-` descends. */
  sort?: string;
  page: number;
  pageSize: number;
}

/** The same list as refine's `useTable` holds it. */
export interface TableParams {
  filters: CrudFilter[];
  sorters: CrudSort[];
  currentPage: number;
  pageSize: number;
}

export const DEFAULT_PAGE_SIZE = 25;
export const NON_FILTERS = ['page', 'size', 'sort', 'tab'];

function wholeNumber(text: string | null, fallback: number, max: number): number {
  return /^[1-9]\d*$/.test(text ?? '') ? Math.min(Number(text), max) : fallback;
}

/** Drops the parameters that are not meant for the list, such as `utm_source`. */
export const ownParameters = (resource: Resource, search: URLSearchParams | string): URLSearchParams =>
  new URLSearchParams([...new URLSearchParams(search)].filter((pair) => isListParameter(resource, ...pair)));

export function parseListUrl(search: URLSearchParams): ListParams {
  const filters: ListParams['filters'] = {};
  for (const [key, value] of search) {
    const values = search.getAll(key);
    if (!NON_FILTERS.includes(key)) filters[key] = values.length > 1 ? values : value;
  }
  return {
    filters,
    sort: search.get('sort') ?? undefined,
    page: wholeNumber(search.get('page'), 1, 1_000_000),
    pageSize: wholeNumber(search.get('size'), DEFAULT_PAGE_SIZE, MAX_PAGE_ROWS),
  };
}

export const toCrudFilters = (filters: Filters = {}): CrudFilter[] =>
  Object.entries(filters).map(([field, value]) => ({
    field,
    operator: Array.isArray(value) ? 'in' : 'eq',
    value,
  }));

export const toSorters = (sort?: string): CrudSort[] =>
  sort ? [{ field: sort.replace(/^-/, ''), order: sort.startsWith('-') ? 'desc' : 'asc' }] : [];

export function toTableParams(search: URLSearchParams): TableParams {
  const { filters, sort, page, pageSize } = parseListUrl(search);
  return { filters: toCrudFilters(filters), sorters: toSorters(sort), currentPage: page, pageSize };
}

/** Defaults are left out, so an untouched list has no query string. */
export function toListUrl({ filters, sorters, currentPage, pageSize }: TableParams): URLSearchParams {
  const search = new URLSearchParams();
  for (const { field, value } of filters as LogicalFilter[])
    for (const each of [value].flat()) search.append(field, String(each));
  for (const { field, order } of sorters) search.set('sort', order === 'desc' ? `-${field}` : field);
  if (pageSize !== DEFAULT_PAGE_SIZE) search.set('size', String(pageSize));
  if (currentPage > 1) search.set('page', String(currentPage));
  return search;
}
