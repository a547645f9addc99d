const KEY = 'tramoia:reload';
const GUARD_MS = 10_000;

/**
 * A chunk is usually missing because the server was upgraded, and a reload mends that.
 * If it is still missing within ten seconds, the error is shown instead of reloading for ever.
 */
export function reloadOnChunkError(error: unknown): Promise<never> {
  if (import.meta.env.SSR || Date.now() - Number(sessionStorage.getItem(KEY)) < GUARD_MS) throw error;
  sessionStorage.setItem(KEY, String(Date.now()));
  window.location.assign(destination ?? window.location.href);
  return new Promise(() => undefined);
}

let destination: string | undefined;

/** The address bar changes only once a page has loaded, so the router tells where it was going. */
export function noteDestination(href: string | undefined): void {
  destination = href;
}
