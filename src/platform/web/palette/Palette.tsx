import './palette.css';
import { KBarPortal, useKBar, VisualState } from '@refinedev/kbar';
import { useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { OVERLAY_Z_INDEX } from '../shell/themes';
import type { Entry, GoTo } from './entries';
import { Finder } from './Finder';
import { useRememberRecords } from './recent-records';
import { Shortcuts, useQuestionMark } from './Shortcuts';
import { useGlobalActions } from './use-global-actions';

/** Leaves the keyboard where work goes on: in a form's first field, or else at the top of the content. */
function focusPage(pathname: string): void {
  const content = document.getElementById('content');
  const isForm = pathname.endsWith('/create');
  const field = isForm ? content?.querySelector<HTMLElement>('form :is(input, textarea):enabled') : null;
  (field ?? content)?.focus({ preventScroll: true });
}

function useGoTo(): GoTo {
  const navigate = useNavigate();
  const { key, pathname } = useLocation();
  const underWay = useRef(false);
  const [arrival, setArrival] = useState<{ pathname: string }>();
  useEffect(() => {
    if (underWay.current) setArrival({ pathname });
    underWay.current = false;
  }, [key, pathname]);
  // One render later: refine resets a form that has just appeared, which replaces its inputs.
  useEffect(() => arrival && focusPage(arrival.pathname), [arrival]);
  return (path) => {
    underWay.current = true;
    void navigate(path);
  };
}

/**
 * Opens or closes each time that `presses` goes up. It skips kbar's animated states: their timers reopen a palette
 * that was closed within a fifth of a second.
 */
export function Palette({ presses }: { presses: number }): ReactNode {
  const { query: kbar, isOpen } = useKBar(({ visualState }) => ({
    isOpen: visualState === VisualState.showing,
  }));
  const goTo = useGoTo();
  const opener = useRef<Element>(null);
  const wasOpen = useRef(false);
  const chosen = useRef<Entry>(null);
  const [helping, setHelping] = useState(false);
  const showShortcuts = useCallback(() => setHelping(true), []);
  const close = (): void => kbar.setVisualState(VisualState.hidden);
  useQuestionMark(showShortcuts);
  useRememberRecords();
  useGlobalActions(goTo, showShortcuts);

  useEffect(() => {
    if (presses === 0) return;
    opener.current ??= document.activeElement;
    kbar.setVisualState((state) =>
      state === VisualState.showing ? VisualState.hidden : VisualState.showing,
    );
  }, [presses, kbar]);

  // For a moment after closing, kbar still sends each key to its input, and throws if it has none.
  useLayoutEffect(() => {
    if (!isOpen) kbar.inputRefSetter(document.createElement('input'));
  }, [isOpen, kbar]);

  // The focus goes back first and the entry runs after, so that a dialog that it opens keeps the focus.
  useEffect(() => {
    const hasClosed = wasOpen.current && !isOpen;
    wasOpen.current = isOpen;
    if (!hasClosed) return;
    const entry = chosen.current;
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    opener.current = chosen.current = null;
    void entry?.perform?.();
  });

  function choose(entry: Entry): void {
    chosen.current = entry;
    close();
  }

  return (
    <>
      <KBarPortal>
        {isOpen && (
          <div
            className="palette-backdrop"
            style={{ zIndex: OVERLAY_Z_INDEX }}
            onClick={({ target, currentTarget }) => target === currentTarget && close()}
          >
            <Finder onChoose={choose} onClose={close} goTo={goTo} />
          </div>
        )}
      </KBarPortal>
      <Shortcuts open={helping} onClose={() => setHelping(false)} />
    </>
  );
}
