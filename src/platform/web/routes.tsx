import type { ComponentType } from 'react';
import { redirect, type LoaderFunction, type RouteObject } from 'react-router';
import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import { splitLocale } from '@platform/domain/locales';
import type { Resource } from '@platform/domain/resource';
import { resources } from '@app/declarations';
import type { LoadPage, PageRoute, ResourcePage, WebModule } from './module';
import { HOME, loginPathFor, pageAfterLogin } from './navigation';
import type { Runtime } from './runtime';
import { ErrorView, RouteError } from './shell/ErrorView';
import { Gate } from './shell/Gate';
import { Root } from './shell/Root';
import { reloadOnChunkError } from './shell/reload-guard';

const GUEST_PAGES: PageRoute[] = [
  { name: 'login', path: '/login', load: () => import('@modules/accounts/web/LoginPage') },
  { name: 'register', path: '/register', load: () => import('@modules/accounts/web/RegisterPage') },
  { name: 'reset-password', path: '/reset-password', load: () => import('@modules/accounts/web/RecoverPage') },
];

const PASSWORD_PAGES: PageRoute[] = [
  { name: 'verify', path: '/verify', load: () => import('@modules/accounts/web/VerifyPage') },
  { name: 'change', path: '/change', load: () => import('@modules/accounts/web/ChangePage') },
];

const GENERATED: Record<
  ResourcePage,
  { suffix: string; needs: string; load: LoadPage<{ resource: Resource }> }
> = {
  list: { suffix: '', needs: 'list', load: () => import('./crud/list/ListPage') },
  create: { suffix: '/create', needs: 'create', load: () => import('./crud/form/CreatePage') },
  show: { suffix: '/:id', needs: 'list', load: () => import('./crud/show/ShowPage') },
  edit: { suffix: '/:id/edit', needs: 'update', load: () => import('./crud/form/EditPage') },
};

type Page = PageRoute & { props?: object };

function resourcePages(features: readonly WebModule[]): Page[] {
  return resources.flatMap((resource) =>
    Object.entries(resource.path ? GENERATED : {}).map(([page, { suffix, needs, load }]) => ({
      name: `${resource.name}-${page}`,
      path: `${resource.path}${suffix}`,
      load: (features.flatMap((feature) => feature.pages?.[resource.name]?.[page as ResourcePage] ?? [])[0] ??
        load) as LoadPage,
      props: { resource },
      allowed: (ability: Ability) => ability.can(needs, resource.name),
    })),
  );
}

function adminPages(features: readonly WebModule[]): Page[] {
  return features
    .flatMap((feature) => feature.adminSections ?? [])
    .map(({ name, load }) => ({
      name: `admin-${name}`,
      path: `/admin/${name}`,
      load,
      allowed: (ability) => ability.can('manage', ADMINISTRATION),
    }));
}

/** `source` is the name of the route's component, for the server to preload its chunk. */
function lazily(load: LoadPage, wrap = (Page: ComponentType): ComponentType => Page): RouteObject['lazy'] {
  return async () => {
    const { default: Page } = await load().catch(reloadOnChunkError);
    return { Component: wrap(Page), handle: { source: Page.name } };
  };
}

/** The whole route tree of one locale. Paths carry no prefix: that is the router's base. */
export function createRoutes({ locale, session, features }: Runtime): RouteObject[] {
  const named = (name: string): string => `${name}___${locale}`;

  const requireSession: LoaderFunction = ({ request }) => {
    const { pathname, search } = new URL(request.url);
    return session.get().account ? null : redirect(loginPathFor(splitLocale(pathname).path + search));
  };
  const requireNoSession: LoaderFunction = ({ request }) =>
    session.get().account ? redirect(pageAfterLogin(new URL(request.url).search)) : null;
  // A mailed link works in any browser, whoever is logged in there.
  const requireLinkOrNoSession: LoaderFunction = (args) =>
    new URL(args.request.url).searchParams.get('token') ? null : requireNoSession(args);

  const toRoute = ({ name, path, load, allowed, props }: Page, loader: LoaderFunction): RouteObject => ({
    id: named(name),
    path,
    loader,
    lazy: lazily(load, (Page) => () => (
      <Gate allowed={allowed}>
        <Page {...props} />
      </Gate>
    )),
  });

  const accountPages = [
    ...resourcePages(features),
    ...adminPages(features),
    ...features.flatMap((feature) => feature.routes ?? []),
  ];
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
        {
          id: named('unlogged'),
          lazy: lazily(() => import('./layout/UnloggedLayout')),
          children: [
            ...GUEST_PAGES.map((page) => toRoute(page, requireNoSession)),
            ...PASSWORD_PAGES.map((page) => toRoute(page, requireLinkOrNoSession)),
          ],
        },
        {
          id: named('default'),
          lazy: lazily(() => import('./layout/DefaultLayout')),
          children: [
            {
              id: named('content'),
              ErrorBoundary: RouteError,
              children: [
                ...accountPages.map((page) => toRoute(page, requireSession)),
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
