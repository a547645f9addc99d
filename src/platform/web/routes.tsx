import { redirect, type LoaderFunction, type RouteObject } from 'react-router';
import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import { splitLocale } from '@platform/domain/locales';
import { allResources } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import { AdditionsContext, loadAdditions } from './additions';
import type { Addition, LoadPage, PageRoute, ResourcePage, WebModule } from './module';
import { HOME, LOGIN, loginPathFor, pageAfterLogin, SECOND_FACTOR } from './navigation';
import type { Runtime } from './runtime';
import { ErrorView, RouteError } from './shell/ErrorView';
import { Gate } from './shell/Gate';
import { reloadOnChunkError } from './shell/reload-guard';
import { Root } from './shell/Root';

const GENERATED: Record<
  ResourcePage,
  { suffix: string; needs: string; load: LoadPage<{ resource: Resource }> }
> = {
  list: { suffix: '', needs: 'list', load: () => import('./crud/list/ListPage') },
  create: { suffix: '/create', needs: 'create', load: () => import('./crud/form/CreatePage') },
  show: { suffix: '/:id', needs: 'list', load: () => import('./crud/show/ShowPage') },
  edit: { suffix: '/:id/edit', needs: 'update', load: () => import('./crud/form/EditPage') },
};

type Page = PageRoute & { props?: object; additions?: Addition[] };

const pageOf = ({ place }: Addition): ResourcePage => (place === 'list-buttons' ? 'list' : 'show');

function resourcePages(modules: readonly WebModule[]): Page[] {
  return allResources().flatMap((resource) =>
    Object.entries(resource.path ? GENERATED : {}).map(([page, { suffix, needs, load }]) => ({
      name: `${resource.name}-${page}`,
      path: `${resource.path}${suffix}`,
      // The highest module's replacement wins.
      load: (modules
        .flatMap((module) => module.pages?.[resource.name]?.[page as ResourcePage] ?? [])
        .at(-1) ?? load) as LoadPage,
      additions: modules
        .flatMap((module) => module.additions ?? [])
        .filter((addition) => addition.resource === resource.name && pageOf(addition) === page),
      props: { resource },
      allowed: (ability: Ability) => ability.can(needs, resource.name),
    })),
  );
}

function adminPages(modules: readonly WebModule[]): Page[] {
  return modules
    .flatMap((module) => module.adminSections ?? [])
    .map(({ name, load }) => ({
      name: `admin-${name}`,
      path: `/admin/${name}`,
      load,
      allowed: (ability) => ability.can('manage', ADMINISTRATION),
    }));
}

/** Every page that needs a session. */
export const accountPages = (modules: readonly WebModule[]): Page[] => [
  ...resourcePages(modules),
  ...adminPages(modules),
  ...modules.flatMap((module) => module.routes ?? []),
];

/** `sources` are the names of the route's components, for the server to preload their chunks. */
function lazily({ load, allowed, props, additions = [] }: Omit<Page, 'name' | 'path'>): RouteObject['lazy'] {
  return async () => {
    const [{ default: Page }, added] = await Promise.all([load(), loadAdditions(additions)]).catch(
      reloadOnChunkError,
    );
    return {
      Component: () => (
        <Gate allowed={allowed}>
          <AdditionsContext value={added}>
            <Page {...props} />
          </AdditionsContext>
        </Gate>
      ),
      handle: { sources: [Page.name, ...added.map(({ Component }) => Component.name)] },
    };
  };
}

const lazyLayout =
  (load: LoadPage): RouteObject['lazy'] =>
  async () => {
    const { default: Component } = await load().catch(reloadOnChunkError);
    return { Component, handle: { sources: [Component.name] } };
  };

/** The whole route tree of one locale. Paths carry no prefix: that is the router's base. */
export function createRoutes({ locale, session, modules }: Runtime): RouteObject[] {
  const named = (name: string): string => `${name}___${locale}`;

  const requireSession: LoaderFunction = ({ request }) => {
    const { pathname, search } = new URL(request.url);
    const { account } = session.get();
    if (account && !account.needsSecondFactor) return null;
    return redirect(loginPathFor(splitLocale(pathname).path + search, account ? SECOND_FACTOR : LOGIN));
  };
  const requireNoSession: LoaderFunction = ({ request }) =>
    session.get().account ? redirect(pageAfterLogin(new URL(request.url).search)) : null;
  // A mailed link works in any browser, whoever is logged in there.
  const requireLinkOrNoSession: LoaderFunction = (args) =>
    new URL(args.request.url).searchParams.get('token') ? null : requireNoSession(args);
  const requireUnsecured: LoaderFunction = (args) =>
    session.get().account?.needsSecondFactor
      ? null
      : redirect(pageAfterLogin(new URL(args.request.url).search));
  const guestLoaders = { guest: requireNoSession, link: requireLinkOrNoSession, unsecured: requireUnsecured };

  const toRoute = (page: Page, loader?: LoaderFunction): RouteObject => ({
    id: named(page.name),
    path: page.path,
    loader,
    lazy: lazily(page),
  });

  return [
    {
      id: named('root'),
      Component: Root,
      ErrorBoundary: RouteError,
      children: [
        {
          id: named('index'),
          index: true,
          loader: () => redirect(session.get().account ? HOME : loginPathFor('/')),
        },
        {
          id: named('verify-password'),
          path: '/verify-password',
          loader: ({ request }) => redirect(`/verify${new URL(request.url).search}`),
        },
        ...modules.flatMap((module) => module.bareRoutes ?? []).map((page) => toRoute(page)),
        {
          id: named('unlogged'),
          lazy: lazyLayout(() => import('./layout/UnloggedLayout')),
          children: modules
            .flatMap((module) => module.guestRoutes ?? [])
            .map((page) => toRoute(page, guestLoaders[page.admits])),
        },
        {
          id: named('default'),
          lazy: lazyLayout(() => import('./layout/DefaultLayout')),
          children: [
            {
              id: named('content'),
              ErrorBoundary: RouteError,
              children: [
                ...accountPages(modules).map((page) => toRoute(page, requireSession)),
                {
                  id: named('not-found'),
                  path: '*',
                  loader: requireSession,
                  element: <ErrorView status={404} />,
                },
              ],
            },
          ],
        },
      ],
    },
  ];
}
