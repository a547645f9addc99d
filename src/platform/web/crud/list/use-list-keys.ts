import { useEffect, type RefObject } from 'react';

const ROW = 'tr[data-row-key]';
const STEPS: Record<string, number | undefined> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };
const TAKES_KEYS =
  'input:not([type=checkbox]), textarea, select, [contenteditable], [role=dialog], [role=menu], .saved-views';

function moveFocus(list: HTMLElement, from: Element | null, step: number): boolean {
  const rows = [...list.querySelectorAll(ROW)];
  const link = rows[from ? rows.indexOf(from) + step : 0]?.querySelector<HTMLElement>('.record-link');
  link?.focus();
  return Boolean(link);
}

/** Returns whether the key did anything. */
function handleKey(list: HTMLElement, target: Element, key: string): boolean {
  const search = list.querySelector<HTMLInputElement>('input[type=search]');
  if (target === search) return key === 'ArrowDown' && moveFocus(list, null, 1);
  if (target.closest(TAKES_KEYS)) return false;
  const row = list.contains(target) ? target.closest(ROW) : null;
  const step = STEPS[key];
  if (step) return moveFocus(list, row, step);
  if (key === '/') {
    search?.focus();
    search?.select();
    return Boolean(search);
  }
  const box = key === 'x' ? row?.querySelector<HTMLElement>('input[type=checkbox]') : null;
  box?.click();
  return Boolean(box);
}

/**
 * Arrows or j and k move through the rows, x selects one and / searches. They move the real focus to
 * the row's link, so Enter opens it and a screen reader follows.
 */
export function useListKeys(list: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
      if (ctrlKey || metaKey || altKey || defaultPrevented) return;
      if (list.current && target instanceof Element && handleKey(list.current, target, key))
        event.preventDefault();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [list]);
}
