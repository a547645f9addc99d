import { useTranslation } from 'react-i18next';
import { resourceNamed } from '@platform/domain/registry';
import { recordPath } from '@platform/domain/resource';
import { MIN_SEARCH_LENGTH, type Hit, type HitGroup } from '@platform/domain/search';
import { useDebounced } from '../crud/use-debounced';
import { useApiQuery } from '../providers/use-api';
import type { Entry, Section } from './entries';
import { useRecentKeys } from './recent-records';

const RECENT_SHOWN = 5;
const TYPING_PAUSE_MS = 120;

const entryOf = ({ resource, id, label }: Hit, kind: string): Entry => ({
  key: `${resource}:${id}`,
  name: label || kind,
  icon: resource,
  target: recordPath(resourceNamed(resource), id),
});

export function useRecentSection(query: string): { section: Section; loading: boolean } {
  const { t } = useTranslation();
  const records = useRecentKeys().join();
  const { data = [], isLoading } = useApiQuery<Hit[]>(
    '/api/search/names',
    { records },
    { enabled: records !== '' },
  );
  const entries = (query ? data : data.slice(0, RECENT_SHOWN)).map((hit) => {
    const kind = t(`${hit.resource}.one`);
    return { ...entryOf(hit, kind), detail: kind };
  });
  return { section: { title: t('palette.recent'), entries }, loading: isLoading };
}

/** While `loading`, the sections are those of what was typed before. */
export function useFoundSections(query: string): { sections: Section[]; loading: boolean; failed: boolean } {
  const { t } = useTranslation();
  const q = useDebounced(query, TYPING_PAUSE_MS);
  const search = useApiQuery<HitGroup[]>(
    '/api/search',
    { q },
    { enabled: q.length >= MIN_SEARCH_LENGTH, keepPrevious: true },
  );
  if (query.length < MIN_SEARCH_LENGTH) return { sections: [], loading: false, failed: false };

  const sections = (search.data ?? []).map(({ resource, hits, moreWith }): Section => {
    const title = t(`${resource}.title`);
    const entries = hits.map((hit) => entryOf(hit, t(`${resource}.one`)));
    if (moreWith) {
      const target = `${resourceNamed(resource).path}?${new URLSearchParams({ q: moreWith }).toString()}`;
      entries.push({ key: 'more', name: t('palette.more', { list: title }), target });
    }
    return { title, entries };
  });
  return {
    sections,
    loading: q !== query || search.isPending || search.isPlaceholderData,
    failed: search.isError,
  };
}
