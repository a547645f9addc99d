import { useList, type GetListResponse } from '@refinedev/core';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { ApiRecord, Resource } from '@platform/domain/resource';
import type { ApiError } from '../../providers/api-error';
import { DEFAULT_PAGE_SIZE, toCrudFilters, toSorters, type Filters } from '../../providers/list-url';

export { DEFAULT_PAGE_SIZE, type Filters };

export interface ListRequest {
  filters?: Filters;
  /** A field name; a leading `-` descends. */
  sort?: string;
  page?: number;
  pageSize?: number;
}

export interface Records<R extends Resource> {
  /** Undefined until the first answer. While the next page loads, the previous one stays. */
  records?: ApiRecord<R>[];
  total: number;
  query: UseQueryResult<GetListResponse<ApiRecord>, ApiError>;
}

export function useRecords<R extends Resource = Resource>(
  resource: R | string,
  request: ListRequest,
  enabled = true,
): Records<R> {
  const { filters, sort, page = 1, pageSize = DEFAULT_PAGE_SIZE } = request;
  const { query } = useList<ApiRecord, ApiError>({
    resource: typeof resource === 'string' ? resource : resource.name,
    filters: toCrudFilters(filters),
    sorters: toSorters(sort),
    pagination: { currentPage: page, pageSize },
    queryOptions: { enabled, placeholderData: keepPreviousData },
  });
  return { records: query.data?.data as ApiRecord<R>[] | undefined, total: query.data?.total ?? 0, query };
}
