import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCallback } from 'react';
import { useRuntime } from '../runtime';
import type { ApiError } from './api-error';

/** A GET that is not a resource's list or record. The server renders with its answer, and any write makes it stale. */
export function useApiQuery<Data>(
  path: string,
  params?: object,
  { enabled = true, keepPrevious = false } = {},
): UseQueryResult<Data, ApiError> {
  const { http } = useRuntime();
  return useQuery<Data, ApiError>({
    queryKey: ['data', 'api', path, params],
    queryFn: async () => (await http.get<Data>(path, { params })).data,
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

export type Send = <Answer>(
  method: 'post' | 'put' | 'patch' | 'delete',
  path: string,
  body?: unknown,
) => Promise<Answer>;

/** A write, after which everything on screen is read again. It rejects with an `ApiError` that has been shown. */
export function useSend(): Send {
  const { http, queryClient } = useRuntime();
  return useCallback(
    async <Answer>(method: string, url: string, data?: unknown) => {
      const answer = await http.request<Answer>({ method, url, data });
      await queryClient.invalidateQueries({ queryKey: ['data'] });
      return answer.data;
    },
    [http, queryClient],
  );
}

/** For a call whose failure needs nothing beyond the popup. */
export const alreadyShown = (): undefined => undefined;
