import { SearchOutlined } from '@ant-design/icons';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The palette's code loads after the page has, so that it never delays it. */
export function PaletteButton(): ReactNode {
  const { t } = useTranslation();
  const [Palette, setPalette] = useState<ComponentType<{ openings: number }>>();
  const [openings, setOpenings] = useState(0);
  useEffect(() => {
    void import('./Palette').then((module) => setPalette(() => module.Palette));
  }, []);
  return (
    <>
      <button
        type="button"
        className="palette-button"
        aria-keyshortcuts="Control+K Meta+K"
        data-ready={Boolean(Palette)}
        onClick={() => setOpenings(openings + 1)}
      >
        <SearchOutlined aria-hidden />
        <span>{t('palette.open')}</span>
        <kbd className="wide-only">Ctrl K</kbd>
      </button>
      {Palette && <Palette openings={openings} />}
    </>
  );
}
