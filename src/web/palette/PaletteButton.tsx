import { SearchOutlined } from '@ant-design/icons';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paletteKeys } from './palette-keys';

/** The palette's code loads after the page has, so that it never delays it. */
export function PaletteButton(): ReactNode {
  const { t } = useTranslation();
  const [Palette, setPalette] = useState<ComponentType<{ openings: number }>>();
  const [openings, setOpenings] = useState(0);

  useEffect(() => {
    if (Palette) return;
    // If it cannot be loaded, the page works on without it.
    import('./Palette').then(
      (module) => setPalette(() => module.Palette),
      () => undefined,
    );
    // Until it arrives, the shortcut is kept for it instead of reaching the browser's address bar.
    function keep(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setOpenings(openings + 1);
    }
    window.addEventListener('keydown', keep);
    return () => window.removeEventListener('keydown', keep);
  }, [Palette, openings]);

  return (
    <>
      <button
        type="button"
        className="palette-button"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        data-ready={Boolean(Palette)}
        onClick={() => setOpenings(openings + 1)}
      >
        <SearchOutlined aria-hidden />
        <span>{t('palette.open')}</span>
        {Palette && <kbd className="wide-only">{paletteKeys()}</kbd>}
      </button>
      {Palette && <Palette openings={openings} />}
    </>
  );
}
