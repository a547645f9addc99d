import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../runtime';
import { useStore } from '../store';
import { NEVER_CLOSES, SNACKBAR_TIMEOUT_MS, type Popup } from './popup';
import { OVERLAY_Z_INDEX } from './themes';

const SWIPE_PX = 50;

function Message({ popup }: { popup: Popup }): ReactNode {
  const { t } = useTranslation();
  const { utility } = useRuntime();
  const [hovered, setHovered] = useState(false);
  const swipeStart = useRef<number | undefined>(undefined);
  const hide = (): void => utility.set({ popup: undefined });

  useEffect(() => {
    const { timeout = SNACKBAR_TIMEOUT_MS } = popup;
    if (hovered || timeout === NEVER_CLOSES) return;
    const timer = setTimeout(() => utility.set({ popup: undefined }), timeout);
    return () => clearTimeout(timer);
  }, [popup, hovered, utility]);

  function follow(y: number | undefined): void {
    if (y !== undefined && swipeStart.current !== undefined && Math.abs(y - swipeStart.current) > SWIPE_PX)
      hide();
  }

  return (
    <div
      className={`snackbar snackbar-${popup.color}`}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onPointerDown={(event) => {
        swipeStart.current = event.clientY;
        // The pointer leaves so small a box before the swipe is long enough.
        if (!(event.target instanceof HTMLButtonElement))
          event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => follow(event.clientY)}
      onPointerUp={() => (swipeStart.current = undefined)}
      onTouchStart={(event) => (swipeStart.current = event.touches[0]?.clientY)}
      onTouchEnd={(event) => follow(event.changedTouches[0]?.clientY)}
    >
      <span>{popup.message}</span>
      <button type="button" aria-label={t('common.close')} onClick={hide}>
        ✕
      </button>
    </div>
  );
}

/** The region is always there, so that screen readers announce what appears in it. */
export function Snackbar(): ReactNode {
  const popup = useStore(useRuntime().utility, 'popup');
  return (
    <div className="snackbar-overlay" role="status" aria-live="polite" style={{ zIndex: OVERLAY_Z_INDEX }}>
      {popup && <Message popup={popup} />}
    </div>
  );
}
