import { useCustom } from '@refinedev/core';
import { useSearchParams } from 'react-router';
import type { LinkState } from '@modules/users';
import type { ApiError } from '@platform/web/providers/api-error';

/** The single-use token in the page's URL, and what the server knows of it. */
export function useLink(): Partial<LinkState> & { token?: string } {
  const token = useSearchParams()[0].get('token') || undefined;
  const { query } = useCustom<LinkState, ApiError>({
    url: '/api/password/link',
    method: 'get',
    config: { query: { token } },
    queryOptions: { enabled: Boolean(token) },
  });
  return { token, ...query.data?.data };
}
