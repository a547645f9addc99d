import { RightOutlined } from '@ant-design/icons';
import { getListboxItemId, KBAR_LISTBOX } from '@refinedev/kbar';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MenuIcon } from '../layout/icons';
import type { Entry, Section } from './entries';

interface EntryListProps {
  sections: Section[];
  /** Counted through all the sections. */
  activeIndex: number;
  busy: boolean;
  onPoint: (index: number) => void;
  onChoose: (entry: Entry) => void;
}

/** kbar's own list announces headings as options and renders only the rows in view; a screen reader needs neither. */
export function EntryList({ sections, activeIndex, busy, onPoint, onChoose }: EntryListProps): ReactNode {
  const { t } = useTranslation();
  const all = sections.flatMap(({ entries }) => entries);
  useEffect(() => {
    document.getElementById(getListboxItemId(activeIndex))?.scrollIntoView({ block: 'nearest' });
  }, [activeIndex]);

  function option(entry: Entry): ReactNode {
    const index = all.indexOf(entry);
    return (
      <div
        key={entry.id}
        id={getListboxItemId(index)}
        role="option"
        className="palette-entry"
        aria-selected={index === activeIndex}
        onPointerMove={({ movementX, movementY }) => (movementX || movementY) && onPoint(index)}
        onClick={() => onChoose(entry)}
      >
        {typeof entry.icon === 'string' ? <MenuIcon name={entry.icon} /> : <RightOutlined aria-hidden />}
        <span className="palette-name">{entry.name}</span>
        {entry.subtitle && <span className="palette-detail">{entry.subtitle}</span>}
      </div>
    );
  }

  return (
    <div
      id={KBAR_LISTBOX}
      role="listbox"
      className="palette-list"
      aria-label={t('palette.results')}
      aria-busy={busy}
      // A click must not take the caret out of the search box.
      onMouseDown={(event) => event.preventDefault()}
    >
      {sections.map(({ title, entries }) => (
        <div key={title} role="group" aria-label={title}>
          <div className="palette-section" aria-hidden>
            {title}
          </div>
          {entries.map(option)}
        </div>
      ))}
      {all.length === 0 && (
        // The search box always points at an option, so there has to be one.
        <div
          id={getListboxItemId(0)}
          role="option"
          className="palette-empty"
          aria-disabled
          aria-selected={false}
        >
          {busy ? t('palette.searching') : t('list.noMatches')}
        </div>
      )}
    </div>
  );
}
