import { useShow } from '@refinedev/core';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import type { ApiRecord, Resource } from '@platform/domain/resource';
import { LoadingState } from '../../layout/States';
import type { ApiError } from '../../providers/api-error';
import { ErrorView } from '../../shell/ErrorView';

interface OpenRecordProps<R extends Resource> {
  resource: R;
  /** Waits for an outdated copy in the cache to be read again: a form keeps the values that it opens with. */
  fresh?: boolean;
  children: (record: ApiRecord<R>) => ReactNode;
}

/** Loads the record that the URL names; one that is missing or out of reach gives the 404 page. */
export function OpenRecord<R extends Resource>({ resource, fresh, children }: OpenRecordProps<R>): ReactNode {
  const { id = '' } = useParams();
  const isId = /^\d+$/.test(id);
  const { query, result } = useShow<ApiRecord, ApiError>({
    resource: resource.name,
    id,
    queryOptions: { enabled: isId },
  });
  const [outdated] = useState(query.isFetching);
  if (!isId || query.error?.statusCode === 404) return <ErrorView status={404} />;
  if (result && !(fresh && outdated && !query.isFetchedAfterMount)) return children(result as ApiRecord<R>);
  return query.error ? <ErrorView status={500} description={query.error.message} /> : <LoadingState />;
}
