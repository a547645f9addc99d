import { SearchOutlined } from '@ant-design/icons';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paletteKeys } from './palette-keys';

/** The palette's code loads after the page has, so that it never delays it. A press before then is kept for it. */
export function PaletteButton(): ReactNode {
  const { t } = useTranslation();
  const [Palette, setPalette] = useState<ComponentType<{ presses: number }>>();
  const [presses, setPresses] = useState(0);

  useEffect(() => {
    import('./Palette').then(
      (module) => setPalette(() => module.Palette),
      // The page works on without it.
      () => undefined,
    );
    function listen(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      if (!event.repeat) setPresses((count) => count + 1);
    }
    // Captured, so that kbar's own listener finds it handled.
    window.addEventListener('keydown', listen, { capture: true });
    return () => window.removeEventListener('keydown', listen, { capture: true });
  }, []);

  return (
    <>
      <button
        type="button"
        className="palette-button"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        data-ready={Boolean(Palette)}
        onClick={() => setPresses(presses + 1)}
      >
        <SearchOutlined aria-hidden />
        <span>{t('palette.open')}</span>
        {Palette && <kbd className="wide-only">{paletteKeys()}</kbd>}
      </button>
      {Palette && <Palette presses={presses} />}
    </>
  );
}
