import { useEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router';
import { useOnChange } from '../shell/use-on-change';

/** Keeps the keyboard in the page's content, where it would otherwise have to pass the whole menu again. */
export function useContentFocus(): RefObject<HTMLElement | null> {
  const content = useRef<HTMLElement>(null);

  useOnChange(useLocation().pathname, () => {
    if (document.activeElement?.matches('body, .sider a')) content.current?.focus({ preventScroll: true });
  });

  // A dialog cannot give the focus back to a button that its own action has removed.
  useEffect(() => {
    let wasInDialog = false;
    function note({ target }: FocusEvent): void {
      wasInDialog = target instanceof Element && target.closest('[role=dialog]') !== null;
    }
    function resume({ key }: KeyboardEvent): void {
      const isLost = wasInDialog && document.activeElement === document.body;
      const isDialogOpen = (): boolean =>
        [...document.querySelectorAll('[role=dialog]')].some((dialog) => dialog.getClientRects().length > 0);
      if (key === 'Tab' && isLost && !isDialogOpen()) content.current?.focus({ preventScroll: true });
    }
    document.addEventListener('focusin', note);
    document.addEventListener('keydown', resume);
    return () => {
      document.removeEventListener('focusin', note);
      document.removeEventListener('keydown', resume);
    };
  }, []);

  return content;
}
