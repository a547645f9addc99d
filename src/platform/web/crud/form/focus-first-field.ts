const FIELD = 'input:not([type=file], [type=hidden], :disabled), textarea';

export function focusFirstField(container?: HTMLElement | null): void {
  // On a phone the keyboard would cover the form.
  if (container?.contains(document.activeElement) || matchMedia('(pointer: coarse)').matches) return;
  container?.querySelector<HTMLElement>(FIELD)?.focus({ preventScroll: true });
}
