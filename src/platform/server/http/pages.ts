import { parse as parseCookies, serialize as serializeCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LOCALE_COOKIE, LOCALE_COOKIE_SECONDS, TOKEN_COOKIE } from '@platform/domain/cookies';
import { notFound } from '@platform/domain/errors';
import { DEFAULT_LOCALE, detectLocale, isLocale, localePrefix, type Locale } from '@platform/domain/locales';
import type { ApiTransport, PageAssets, RenderPage } from '@platform/domain/page';
import type { Api } from './api';
import { REQUEST_ID_HEADER } from './request-id';

/** The built front end, or Vite's while developing. */
export interface FrontEnd {
  hotReload?: boolean;
  serveAssets: (api: Api) => Promise<void>;
  render: RenderPage;
  assets: PageAssets;
}

const REMOTE_TIMEOUT_MS = 15_000;

function transportOf(api: Api): ApiTransport {
  const { apiBaseUrl } = api.services.config;
  if (apiBaseUrl) {
    return async (path, headers) => {
      const response = await fetch(apiBaseUrl + path, {
        headers,
        signal: AbortSignal.timeout(REMOTE_TIMEOUT_MS),
      });
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: await response.text(),
      };
    };
  }
  // Through the same routes as the browser, so that a page can show nothing that the API would refuse.
  return async (path, headers) => {
    const response = await api.inject({ url: path, headers });
    return {
      status: response.statusCode,
      headers: response.headers as Record<string, string>,
      body: response.body,
    };
  };
}

/** Only the bare root picks a language; any other path has named its own. */
function chooseLocale(request: FastifyRequest, reply: FastifyReply, remembered: string | undefined): Locale {
  const locale = isLocale(remembered)
    ? remembered
    : (detectLocale(request.headers['accept-language']) ?? DEFAULT_LOCALE);
  const secure = request.server.services.config.publicUrl.startsWith('https:');
  const cookie = serializeCookie(LOCALE_COOKIE, locale, {
    maxAge: LOCALE_COOKIE_SECONDS,
    path: '/',
    sameSite: 'lax',
    secure,
  });
  void reply.header('set-cookie', cookie);
  return locale;
}

const NEVER_A_PAGE = /^\/(api|auth|assets)\//;

/** Whatever no route or asset matches is a page. */
export function servePages(api: Api, frontEnd: FrontEnd | undefined): void {
  const transport = transportOf(api);
  api.setNotFoundHandler(() => {
    throw notFound();
  });
  // A route, because what the not-found handler sends is not compressed.
  api.get('/*', { config: { access: 'public' }, schema: { hide: true } }, async (request, reply) => {
    if (!frontEnd || NEVER_A_PAGE.test(request.url)) throw notFound();
    void reply.header('cache-control', 'no-store');
    const cookies = parseCookies(request.headers.cookie ?? '');
    const prefix =
      request.url.split('?')[0] === '/'
        ? localePrefix(chooseLocale(request, reply, cookies[LOCALE_COOKIE]))
        : '';
    const answer = await frontEnd.render({
      url: prefix + request.url,
      token: /^[\w-]+$/.exec(cookies[TOKEN_COOKIE] ?? '')?.[0],
      apiBaseUrl: api.services.config.apiBaseUrl ?? '',
      // What fails in a page's own calls is logged under the page's id.
      transport: (path, headers) => transport(path, { ...headers, [REQUEST_ID_HEADER]: request.id }),
      assets: frontEnd.assets,
      onError: (error) =>
        request.log.error({ stack: error instanceof Error ? error.stack : String(error) }, 'page failed'),
    });
    if ('redirectTo' in answer) return reply.redirect(answer.redirectTo, 302);
    return reply.code(answer.status).type('text/html; charset=utf-8').send(answer.html);
  });
}
