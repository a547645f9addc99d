import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { resourceNamed } from '@platform/domain/registry';
import { recordPath } from '@platform/domain/resource';
import { MIN_SEARCH_LENGTH, type Hit, type HitGroup, type PageGroup } from '@platform/domain/search';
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

function useSearch<Group>(url: string, q: string): { groups: Group[]; loading: boolean; failed: boolean } {
  const { query } = useCustom<Group[]>({
    url,
    method: 'get',
    config: { query: { q } },
    queryOptions: { enabled: q.length >= MIN_SEARCH_LENGTH, placeholderData: keepPreviousData },
  });
  return {
    groups: query.data?.data ?? [],
    loading: query.isPending || query.isPlaceholderData,
    failed: query.isError,
  };
}

/** Records, and then other pages. While `loading`, the sections are those of what was typed before. */
export function useFoundSections(
  query: string,
  goTo: GoTo,
): { sections: Section[]; loading: boolean; failed: boolean } {
  const { t } = useTranslation();
  const q = useDebounced(query, TYPING_PAUSE_MS);
  const records = useSearch<HitGroup>('/api/search', q);
  const others = useSearch<PageGroup>('/api/search/pages', q);
  if (query.length < MIN_SEARCH_LENGTH) return { sections: [], loading: false, failed: false };

  const link = (name: string, path: string): Entry => ({ id: path, name, perform: () => goTo(path) });
  const recordSections = records.groups.map(({ resource, hits, moreWith }): Section => {
    const title = t(`${resource}.title`);
    const entries = hits.map((hit) => toEntry(hit, t(`${resource}.one`), goTo));
    if (moreWith) {
      const path = `${resourceNamed(resource).path}?${new URLSearchParams({ q: moreWith }).toString()}`;
      entries.push(link(t('palette.more', { list: title }), path));
    }
    return { title, entries };
  });
  const pageSections = others.groups.map(({ title, pages }) => ({
    title,
    entries: pages.map(({ label, path }) => link(label, path)),
  }));
  return {
    // Pages wait for the records, which would push them down.
    sections: records.loading ? recordSections : [...recordSections, ...pageSections],
    loading: q !== query || records.loading || others.loading,
    failed: records.failed,
  };
}
