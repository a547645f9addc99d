import type { CrudFilter, DataProvider } from '@refinedev/core';
import simpleRest from '@refinedev/simple-rest';
import type { AxiosInstance } from 'axios';

const OPERATORS = ['eq', 'ne', 'gte', 'lte', 'contains', 'in'];

const asksForNothing = (filter: CrudFilter): boolean =>
  Array.isArray(filter.value) && filter.value.length === 0;

/** simple-rest turns an operator that it does not know into equality, and an empty list into no filter at all. */
export function createDataProvider(http: AxiosInstance): DataProvider {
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
  };
}
