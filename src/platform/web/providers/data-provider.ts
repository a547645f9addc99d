import type { CrudFilter, DataProvider } from '@refinedev/core';
import simpleRest from '@refinedev/simple-rest';
import type { ResponseType } from 'axios';
import type { Runtime } from '../runtime';

const OPERATORS = ['eq', 'ne', 'gte', 'lte', 'contains', 'in'];

const asksForNothing = (filter: CrudFilter): boolean =>
  Array.isArray(filter.value) && filter.value.length === 0;

/** simple-rest turns an operator that it does not know into equality, and an empty list into no filter at all. */
export function createDataProvider({ http, queryClient }: Runtime): DataProvider {
  const rest = simpleRest('/api', http);
  return {
    ...rest,
    getList(params) {
      const { filters = [] } = params;
      const unsupported = filters.find(({ operator }) => !OPERATORS.includes(operator));
      if (unsupported) throw new Error(`The API has no "${unsupported.operator}" operator`);
      return filters.some(asksForNothing) ? Promise.resolve({ data: [], total: 0 }) : rest.getList(params);
    },
    getMany: (params) => (params.ids.length === 0 ? Promise.resolve({ data: [] }) : rest.getMany(params)),
    /** `url` is a whole path, such as `/api/profile`. Pass `meta.responseType: 'blob'` for a file. */
    async custom({ url, method, query, payload, headers, meta }) {
      const responseType = meta?.responseType as ResponseType | undefined;
      const response = await http.request<never>({
        url,
        method,
        params: query,
        data: payload,
        headers,
        responseType,
      });
      // A write can change anything on screen. A `useCustom` that posts has a query key, and must not refetch itself.
      if (method !== 'get' && !meta?.queryKey) await queryClient.invalidateQueries({ queryKey: ['data'] });
      return { data: response.data };
    },
  };
}
