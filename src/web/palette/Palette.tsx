import './palette.css';
import { KBarPortal, RefineKbarProvider, useKBar, VisualState } from '@refinedev/kbar';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { OVERLAY_Z_INDEX } from '../shell/themes';
import type { Entry } from './entries';
import { Finder } from './Finder';
import { useRememberRecords } from './recent-records';
import { Shortcuts, useQuestionMark } from './Shortcuts';

/** Leaves the keyboard where work goes on: in a form's first field, or else at the top of the content. */
function focusPage(pathname: string): void {
  const content = document.getElementById('content');
  const isForm = pathname.endsWith('/create');
  const field = isForm ? content?.querySelector<HTMLElement>('form :is(input, textarea):enabled') : null;
  (field ?? content)?.focus({ preventScroll: true });
}

/** Answers a function that goes to a path, and moves the focus there once it is drawn. */
function useGoTo(): (path: string) => void {
  const navigate = useNavigate();
  const { key, pathname } = useLocation();
  const underWay = useRef(false);
  useEffect(() => {
    if (underWay.current) focusPage(pathname);
    underWay.current = false;
  }, [key, pathname]);
  return useCallback(
    (path) => {
      underWay.current = true;
      void navigate(path);
    },
    [navigate],
  );
}

function Overlay({ openings }: { openings: number }): ReactNode {
  const { query: kbar, isOpen } = useKBar(({ visualState }) => ({
    isOpen: visualState === VisualState.animatingIn || visualState === VisualState.showing,
  }));
  const goTo = useGoTo();
  const chosen = useRef<Entry>(undefined);
  const [helping, setHelping] = useState(false);
  const showShortcuts = useCallback(() => setHelping(true), []);
  const close = (): void => kbar.setVisualState(VisualState.hidden);
  useQuestionMark(showShortcuts);
  useRememberRecords();

  useEffect(() => {
    if (openings > 0) kbar.setVisualState(VisualState.animatingIn);
  }, [openings, kbar]);

  // On closing, kbar gives the focus back to the page. An entry runs after that, so that its dialog keeps it.
  useEffect(() => {
    if (isOpen || !chosen.current) return;
    const { target } = chosen.current;
    chosen.current = undefined;
    if (typeof target === 'string') goTo(target);
    else void target();
  }, [isOpen, goTo]);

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
            <Finder onChoose={choose} onClose={close} showShortcuts={showShortcuts} />
          </div>
        )}
      </KBarPortal>
      <Shortcuts open={helping} onClose={() => setHelping(false)} />
    </>
  );
}

/** It opens on Ctrl/Cmd+K, and each time that `openings` goes up. */
export function Palette({ openings }: { openings: number }): ReactNode {
  return (
    <RefineKbarProvider>
      <Overlay openings={openings} />
    </RefineKbarProvider>
  );
}
