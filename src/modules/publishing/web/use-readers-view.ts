import type { Resource } from '@platform/domain/resource';
import { useAccount } from '@platform/web/runtime';

/** The declaration as a list should show it: outside the office there are no drafts, so no status to pick or to show. */
export function useReadersView<R extends Resource>(resource: R): R {
  const withoutStatus = (names: readonly string[] = []): string[] =>
    names.filter((name) => name !== 'status');
  return useAccount().isGranted
    ? resource
    : { ...resource, filters: withoutStatus(resource.filters), columns: withoutStatus(resource.columns) };
}
