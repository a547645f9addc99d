import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { resourceNamed } from '@platform/domain/registry';
import { recordPath } from '@platform/domain/resource';
import { MIN_SEARCH_LENGTH, type Hit, type HitGroup } from '@platform/domain/search';
import { useDebounced } from '../crud/use-debounced';
import type { Entry, GoTo, Section } from './entries';
import { useRecentKeys } from './recent-records';

const RECENT_SHOWN = 5;
const TYPING_PAUSE_MS = 120;

const toEntry = ({ resource, id, label }: Hit, kind: string, goTo: GoTo): Entry => ({
  id: `${resource}:${id}`,
  name: label || kind,
  icon: resource,
  perform: () => goTo(recordPath(resourceNamed(resource), id)),
});

export function useRecentSection(query: string, goTo: GoTo): { section: Section; loading: boolean } {
  const { t } = useTranslation();
  const records = useRecentKeys().join();
  const { data, isLoading } = useCustom<Hit[]>({
    url: '/api/search/names',
    method: 'get',
    config: { query: { records } },
    queryOptions: { enabled: records !== '' },
  }).query;
  const entries = (data?.data ?? []).slice(0, query ? undefined : RECENT_SHOWN).map((hit) => {
    const kind = t(`${hit.resource}.one`);
    return { ...toEntry(hit, kind, goTo), subtitle: kind };
  });
  return { section: { title: t('palette.recent'), entries }, loading: isLoading };
}

/** While `loading`, the sections are those of what was typed before. */
export function useFoundSections(
  query: string,
  goTo: GoTo,
): { sections: Section[]; loading: boolean; failed: boolean } {
  const { t } = useTranslation();
  const q = useDebounced(query, TYPING_PAUSE_MS);
  const { query: search } = useCustom<HitGroup[]>({
    url: '/api/search',
    method: 'get',
    config: { query: { q } },
    queryOptions: { enabled: q.length >= MIN_SEARCH_LENGTH, placeholderData: keepPreviousData },
  });
  if (query.length < MIN_SEARCH_LENGTH) return { sections: [], loading: false, failed: false };

  const sections = (search.data?.data ?? []).map(({ resource, hits, moreWith }): Section => {
    const title = t(`${resource}.title`);
    const entries = hits.map((hit) => toEntry(hit, t(`${resource}.one`), goTo));
    if (moreWith) {
      const path = `${resourceNamed(resource).path}?${new URLSearchParams({ q: moreWith }).toString()}`;
      entries.push({ id: path, name: t('palette.more', { list: title }), perform: () => goTo(path) });
    }
    return { title, entries };
  });
  return {
    sections,
    loading: q !== query || search.isPending || search.isPlaceholderData,
    failed: search.isError,
  };
}
