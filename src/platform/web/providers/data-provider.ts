import { useDataProvider, type CrudFilter, type DataProvider } from '@refinedev/core';
import simpleRest from '@refinedev/simple-rest';
import type { AxiosRequestConfig } from 'axios';
import type { Runtime } from '../runtime';

const OPERATORS = ['eq', 'ne', 'gte', 'lte', 'contains', 'in'];

const asksForNothing = (filter: CrudFilter): boolean =>
  Array.isArray(filter.value) && filter.value.length === 0;

interface ApiProvider extends DataProvider {
  custom: NonNullable<DataProvider['custom']>;
  download: (url: string, query?: object) => Promise<{ name: string; content: Blob }>;
}

const fileNameIn = (contentDisposition: string): string => {
  const [, encoded] = /filename\*=UTF-8''([^;]+)/.exec(contentDisposition) ?? [];
  return encoded
    ? decodeURIComponent(encoded)
    : (/filename="([^"]+)"/.exec(contentDisposition)?.[1] ?? 'download');
};

/** For calls that no hook of refine's describes, such as a download. */
export const useApiProvider = (): ApiProvider => useDataProvider()() as ApiProvider;

/** simple-rest turns an operator that it does not know into equality, and an empty list into no filter at all. */
export function createDataProvider({ http, queryClient }: Runtime): ApiProvider {
  const rest = simpleRest('/api', http);
  return {
    ...rest,
    /** `meta.onlyFields` lists the fields to ask for. */
    getList(params) {
      const { onlyFields } = params.meta ?? {};
      const filters = [...(params.filters ?? [])];
      if (Array.isArray(onlyFields))
        filters.push({ field: '_fields', operator: 'eq', value: onlyFields.join() });
      const unsupported = filters.find(({ operator }) => !OPERATORS.includes(operator));
      if (unsupported) throw new Error(`The API has no "${unsupported.operator}" operator`);
      return filters.some(asksForNothing)
        ? Promise.resolve({ data: [], total: 0 })
        : rest.getList({ ...params, filters });
    },
    getMany: (params) => (params.ids.length === 0 ? Promise.resolve({ data: [] }) : rest.getMany(params)),
    async download(url, params) {
      const { data, headers } = await http.get<Blob>(url, { params, responseType: 'blob' });
      return { name: fileNameIn(String(headers['content-disposition'])), content: data };
    },

    /** `url` is a whole path, such as `/api/profile`. `meta.request` holds further options for axios. */
    async custom({ url, method, query, payload, headers, meta }) {
      const response = await http.request<never>({
        url,
        method,
        params: query,
        data: payload,
        headers,
        ...(meta?.request as AxiosRequestConfig | undefined),
      });
      // A write can change anything on screen. A `useCustom` that posts has a query key, and must not refetch itself.
      const refetch = method !== 'get' && !meta?.queryKey && meta?.refetch !== false;
      if (refetch) await queryClient.invalidateQueries({ queryKey: ['data'] });
      return { data: response.data };
    },
  };
}
