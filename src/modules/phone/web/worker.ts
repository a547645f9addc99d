/// <reference lib="webworker" />
/**
 * The service worker. It keeps one page, the offline one, as a guest sees it, and answers with it only when the
 * server does not. So it holds nobody's data, and cannot show a stale page in place of a live one.
 */
import { TOKEN_COOKIE } from '@platform/domain/cookies';
import { DEFAULT_LOCALE, isLocale, localePrefix, splitLocale } from '@platform/domain/locales';
import { OFFLINE_PATH } from '../domain/paths';
import type { PushMessage } from '../domain/push';
import { readDevice } from './device/storage';
import { isWaiting, SYNC_TAG, synchronise } from './device/synchronise';

declare const self: ServiceWorkerGlobalScope;

const asked = new URL(self.location.href).searchParams.get('locale');
const OFFLINE_PAGE = localePrefix(isLocale(asked) ? asked : DEFAULT_LOCALE) + OFFLINE_PATH;
const CACHE = `${import.meta.env.RELEASE} ${OFFLINE_PAGE}`;

/** A signal too weak to answer is no signal. */
const PATIENCE_MS = 10_000;
/** What a proxy answers while the server is down. */
const UNREACHABLE_STATUSES = [502, 503, 504];
const NOT_A_PAGE = /^\/(api|auth|public|health|metrics)\b/;

async function keepOfflinePage(): Promise<void> {
  const page = await fetch(OFFLINE_PAGE, { credentials: 'omit' });
  if (!page.ok) throw new Error(`${OFFLINE_PAGE} answered ${page.status}`);
  const files = (await page.clone().text()).match(/\/assets\/[\w.-]+\.(js|css)\b/g) ?? [];
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set(files), '/favicon.svg']);
  await cache.put(OFFLINE_PAGE, page);
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.registration.navigationPreload.enable();
  await self.clients.claim();
}

const fromCache = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true });

async function answerPage(event: FetchEvent, { pathname, search }: URL): Promise<Response> {
  const preloading = event.preloadResponse as Promise<Response | undefined>;
  const live = preloading.then((preloaded) => preloaded ?? fetch(event.request));
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([live.catch(() => undefined), timeout]);
  if (answer && !UNREACHABLE_STATUSES.includes(answer.status)) return answer;
  const offlinePage = await fromCache(OFFLINE_PAGE);
  if (!offlinePage) return live;
  if (pathname === OFFLINE_PAGE) return offlinePage;
  const next = splitLocale(pathname).path + search;
  const isOfflinePage = splitLocale(pathname).path === OFFLINE_PATH;
  return Response.redirect(OFFLINE_PAGE + (isOfflinePage ? search : `?${new URLSearchParams({ next })}`));
}

/** The browser's own cache comes first, as it also keeps the scripts' compiled code. */
const answerAsset = (request: Request, { pathname }: URL): Promise<Response> =>
  fetch(request, { cache: 'only-if-cached', mode: 'same-origin' }).catch(
    async () => (await fromCache(pathname)) ?? fetch(request),
  );

/** Only Chromium lets a worker read the session. Elsewhere the pages do this, while they are open. */
async function synchroniseInBackground(): Promise<void> {
  const cookie = 'cookieStore' in self ? await self.cookieStore.get(TOKEN_COOKIE) : undefined;
  await synchronise(cookie?.value);
}

async function sendWaitingExpenses(): Promise<void> {
  await synchroniseInBackground();
  // The failure makes the browser try again later.
  if ((await readDevice())?.expenses.some(isWaiting)) throw new Error('Expenses are still waiting');
}

async function showPush({ userId, title, path }: PushMessage): Promise<void> {
  // Someone who logged out with no signal could not tell the server.
  if ((await readDevice())?.owner.id !== userId) return;
  await self.registration.showNotification(title, { icon: '/icon-192.png', data: path });
  // It often tells of a changed job or route sheet.
  await synchroniseInBackground();
}

self.addEventListener('install', (event) => event.waitUntil(keepOfflinePage()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== 'GET' || url.origin !== self.location.origin) return;
  if (request.mode === 'navigate') {
    // Left to the browser, the preloaded request would be made twice.
    const passOn = async (): Promise<Response> =>
      ((await event.preloadResponse) as Response | undefined) ?? fetch(request);
    event.respondWith(NOT_A_PAGE.test(url.pathname) ? passOn() : answerPage(event, url));
  } else if (url.pathname.startsWith('/assets/') || url.pathname === '/favicon.svg') {
    event.respondWith(answerAsset(request, url));
  }
});

self.addEventListener('sync', (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag === SYNC_TAG) sync.waitUntil(sendWaitingExpenses());
});

self.addEventListener('push', (event) => event.waitUntil(showPush(event.data?.json() as PushMessage)));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data as string));
});
