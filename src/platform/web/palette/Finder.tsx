import { CloseOutlined, SearchOutlined } from '@ant-design/icons';
import { KBarSearch, useKBar } from '@refinedev/kbar';
import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SEARCH_LENGTH } from '@platform/domain/search';
import { narrow, type Entry, type GoTo, type Section } from './entries';
import { EntryList } from './EntryList';
import { useFoundSections, useRecentSection } from './use-record-sections';

interface FinderProps {
  onChoose: (entry: Entry) => void;
  onClose: () => void;
  goTo: GoTo;
}

const entriesOf = (sections: Section[]): Entry[] => sections.flatMap(({ entries }) => entries);

/** What is known at once comes first, so that the server's answer never moves the entry that Enter would choose. */
function useSections(query: string, goTo: GoTo) {
  const { t } = useTranslation();
  const { actions } = useKBar((state) => ({ actions: Object.values(state.actions) }));
  const registered = Object.entries({
    thisPage: t('palette.thisPage'),
    goTo: t('palette.goTo'),
    create: t('palette.create'),
    account: t('palette.account'),
  }).map(([key, title]) => ({ title, entries: actions.filter(({ group }: Entry) => group === key) }));
  const recent = useRecentSection(query, goTo);
  const known = narrow([recent.section, ...registered], query);
  const found = useFoundSections(query, goTo);
  const shown = new Set(entriesOf(known).map(({ id }) => id));
  const others = found.sections
    .map(({ title, entries }) => ({ title, entries: entries.filter(({ id }) => !shown.has(id)) }))
    .filter(({ entries }) => entries.length > 0);
  return {
    sections: [...known, ...others],
    loading: recent.loading || found.loading,
    failed: found.failed,
    /** Whether the entry at this place is the one that will still be there once everything has loaded. */
    isSettled: (index: number) => !recent.loading && (index < entriesOf(known).length || !found.loading),
  };
}

/** The open palette: a search box and its results. */
export function Finder({ onChoose, onClose, goTo }: FinderProps): ReactNode {
  const { t } = useTranslation();
  const { query: kbar } = useKBar();
  const [typed, setTyped] = useState('');
  const [pointed, setPointed] = useState(0);
  const [entered, setEntered] = useState(false);
  const { sections, loading, failed, isSettled } = useSections(typed.trim(), goTo);
  const entries = entriesOf(sections);
  const activeIndex = Math.max(0, Math.min(pointed, entries.length - 1));
  const active = entries[activeIndex];

  useEffect(() => kbar.setActiveIndex(activeIndex), [kbar, activeIndex]);

  // Someone who types faster than the server answers gets the record that they typed, not the one before.
  const isDue = entered && isSettled(activeIndex);
  useEffect(() => {
    if (!isDue) return;
    setEntered(false);
    if (active) onChoose(active);
  }, [isDue, active, onChoose]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (step) setPointed((activeIndex + step + entries.length) % (entries.length || 1));
    else if (event.key === 'Enter') setEntered(true);
    else if (event.key === 'Escape') onClose();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function status(): string {
    if (loading) return t('palette.searching');
    if (failed) return t('palette.failed');
    return t('palette.count', { count: entries.length });
  }

  return (
    <div className="palette" role="dialog" aria-modal aria-label={t('palette.title')}>
      <div className="palette-search">
        <SearchOutlined aria-hidden />
        <KBarSearch
          aria-label={t('palette.open')}
          aria-autocomplete="list"
          defaultPlaceholder={t('palette.placeholder')}
          maxLength={MAX_SEARCH_LENGTH}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setTyped(target.value);
            setPointed(0);
            setEntered(false);
          }}
        />
        <button type="button" tabIndex={-1} aria-label={t('common.close')} onClick={onClose}>
          <CloseOutlined aria-hidden />
        </button>
      </div>
      <EntryList
        sections={sections}
        activeIndex={activeIndex}
        busy={loading}
        onPoint={setPointed}
        onChoose={onChoose}
      />
      <div className="palette-footer">
        <span role="status">{status()}</span>
        <span className="wide-only" aria-hidden>
          <kbd>↑</kbd> <kbd>↓</kbd> {t('palette.keys.move')} <kbd>Enter</kbd> {t('palette.keys.choose')}{' '}
          <kbd>Esc</kbd> {t('palette.keys.close')}
        </span>
      </div>
    </div>
  );
}
