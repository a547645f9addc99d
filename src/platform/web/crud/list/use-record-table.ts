import { useTable, type useTableReturnType } from '@refinedev/antd';
import { keepPreviousData } from '@tanstack/react-query';
import { useLocation, useNavigationType } from 'react-router';
import type { ApiRecord, Resource } from '@platform/domain/resource';
import type { ApiError } from '../../providers/api-error';
import {
  ownParameters,
  toCrudFilters,
  toListUrl,
  toTableParams,
  type Filters,
} from '../../providers/list-url';
import { WRITTEN_BY_TABLE } from '../../providers/router-provider';
import { useOnChange } from '../../shell/use-on-change';
import { createListState, type ListState } from './list-state';

export interface RecordTableState extends useTableReturnType<ApiRecord, ApiError> {
  state: ListState;
}

interface RecordTableOptions {
  fixed?: Filters;
  /** Asks for only these of each record. */
  fields?: string[];
  syncWithLocation: boolean;
}

const EMBEDDED_PAGE_SIZE = 10;

/** refine's `useTable` for a resource. A list page keeps its state in the URL; a list inside another page does not. */
export function useRecordTable(
  resource: Resource,
  { fixed = {}, fields, syncWithLocation }: RecordTableOptions,
): RecordTableState {
  const table = useTable<ApiRecord, ApiError>({
    resource: resource.name,
    syncWithLocation,
    meta: { onlyFields: fields },
    pagination: { pageSize: EMBEDDED_PAGE_SIZE },
    filters: { permanent: toCrudFilters(fixed), defaultBehavior: 'replace' },
    queryOptions: { placeholderData: keepPreviousData },
  });
  const chosen = ownParameters(resource, toListUrl(table));
  for (const name of Object.keys(fixed)) chosen.delete(name);

  function apply(search: URLSearchParams | string): void {
    const { filters, sorters, currentPage, pageSize } = toTableParams(ownParameters(resource, search));
    table.setFilters(filters);
    table.setSorters(sorters);
    table.setCurrentPage(currentPage);
    table.setPageSize(pageSize);
  }

  // refine keeps the permanent filters that it started with, even once the page has dropped them.
  const fixedNames = Object.keys(fixed).join();
  useOnChange(fixedNames, () => apply(chosen));

  // refine reads the URL only when the table mounts, but a link or the back button can change it later.
  const location = useLocation();
  const wentBack = (useNavigationType() as string) === 'POP';
  useOnChange(location, () => {
    if (syncWithLocation && (wentBack || location.state !== WRITTEN_BY_TABLE)) apply(location.search);
  });

  return { ...table, state: createListState(chosen, apply) };
}
