import { createCache, StyleProvider } from '@ant-design/cssinjs';
import { dehydrate, type Query } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { createStaticHandler, createStaticRouter, StaticRouterProvider } from 'react-router';
import type { Account, Installation } from '@platform/domain/account';
import { DEFAULT_TIME_ZONE } from '@platform/domain/dates';
import { localePrefix, splitLocale } from '@platform/domain/locales';
import type { PageAnswer, PageRequest, RenderPage } from '@platform/domain/page';
import { createRuntime } from '@platform/web/create-runtime';
import { transportAdapter } from '@platform/web/providers/transport-adapter';
import { createRoutes } from '@platform/web/routes';
import type { Boot, Runtime } from '@platform/web/runtime';
import { App } from '@platform/web/shell/App';
import { ErrorView } from '@platform/web/shell/ErrorView';
import { htmlDocument } from '@platform/web/shell/html-document';
import { webModules } from './web-modules';

const MAX_PASSES = 5;
const UNKNOWN_INSTALLATION: Installation = {
  name: null,
  timeZone: DEFAULT_TIME_ZONE,
  registrationOpen: false,
  demo: false,
  rehearsal: false,
};

// Styles depend on the theme alone, so all requests share them. The stylesheet itself is made by the build.
const styleCache = createCache();

const renderApp = (runtime: Runtime, page: ReactNode): string =>
  renderToString(
    <StyleProvider cache={styleCache}>
      <App runtime={runtime}>{page}</App>
    </StyleProvider>,
  );

const isWaiting = (query: Query): boolean =>
  query.state.status === 'pending' && (query.options as { enabled?: unknown }).enabled !== false;

/** Renders, fetches what the page asked for, and repeats: no page has to list its own queries. */
async function renderSettled(runtime: Runtime, page: ReactNode): Promise<string> {
  for (let pass = 1; ; pass += 1) {
    const markup = renderApp(runtime, page);
    const waiting = runtime.queryClient.getQueryCache().getAll().filter(isWaiting);
    if (waiting.length === 0 || pass === MAX_PASSES) return markup;
    await Promise.allSettled(waiting.map((query) => query.fetch()));
  }
}

async function fetchJson<Data>({ transport, token }: PageRequest, path: string): Promise<Data | null> {
  const { status, body } = await transport(path, token ? { authorization: `Bearer ${token}` } : {});
  if (status === 401) return null;
  if (status !== 200) throw new Error(`${path} answered ${status}`);
  return JSON.parse(body) as Data;
}

async function renderRoute(request: PageRequest, blank: Boot): Promise<PageAnswer> {
  const [installation, account] = await Promise.all([
    fetchJson<Installation>(request, '/api/installation'),
    request.token ? fetchJson<Account>(request, '/api/profile') : null,
  ]);
  const boot = { ...blank, installation: installation ?? blank.installation, account };
  const runtime = await createRuntime(webModules, boot, request.token, transportAdapter(request.transport));
  const handler = createStaticHandler(createRoutes(runtime), { basename: localePrefix(boot.locale) || '/' });
  const context = await handler.query(new Request(`http://page${request.url}`));
  if (context instanceof Response) return { redirectTo: context.headers.get('location') ?? '/' };

  const router = createStaticRouter(handler.dataRoutes, context);
  const markup = await renderSettled(
    runtime,
    <StaticRouterProvider router={router} context={context} hydrate={false} />,
  );
  const queries = dehydrate(runtime.queryClient, {
    shouldDehydrateQuery: (query) => query.state.status !== 'pending',
  });
  runtime.queryClient.clear();
  const sources = context.matches.flatMap(
    ({ route }) => (route.handle as { sources?: string[] } | undefined)?.sources ?? [],
  );
  const page = {
    ...runtime.response,
    markup,
    sources,
    boot: { ...boot, queries, loaderData: context.loaderData },
  };
  return { status: page.status, html: htmlDocument(page, request.assets) };
}

async function renderFailure(request: PageRequest, blank: Boot): Promise<PageAnswer> {
  const boot = { ...blank, failed: true };
  const runtime = await createRuntime(webModules, boot, undefined);
  const markup = renderApp(runtime, <ErrorView status={500} />);
  return {
    status: 500,
    html: htmlDocument({ title: runtime.response.title, markup, sources: [], boot }, request.assets),
  };
}

export const render: RenderPage = (request) => {
  const { locale } = splitLocale(request.url.split('?')[0] ?? '');
  const blank: Boot = {
    locale,
    release: request.assets.release,
    apiBaseUrl: request.apiBaseUrl,
    installation: UNKNOWN_INSTALLATION,
    account: null,
  };
  return renderRoute(request, blank).catch((error: unknown) => {
    request.onError(error);
    return renderFailure(request, blank);
  });
};
