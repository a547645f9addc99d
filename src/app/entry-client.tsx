import '@ant-design/v5-patch-for-react-19';
import '@refinedev/antd/dist/reset.css';
import '@platform/web/styles/base.css';
import '@platform/web/styles/frame.css';
import '@platform/web/styles/unlogged.css';
import '@platform/web/styles/page.css';
import '@platform/web/styles/forms.css';
import '@platform/web/styles/records.css';
import '@platform/web/styles/lists.css';
import { hydrate } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import {
  createBrowserRouter,
  matchRoutes,
  RouterProvider,
  type DataRouter,
  type RouteObject,
  type To,
} from 'react-router';
import { localePrefix } from '@platform/domain/locales';
import { createRuntime } from '@platform/web/create-runtime';
import { storedToken, storedUserId, storeUser } from '@platform/web/providers/cookies';
import { createRoutes } from '@platform/web/routes';
import { BOOT_ID, ROOT_ID, type Boot, type Runtime } from '@platform/web/runtime';
import { App } from '@platform/web/shell/App';
import { ErrorView } from '@platform/web/shell/ErrorView';
import { noteDestination, reloadOnChunkError } from '@platform/web/shell/reload-guard';
import { webModules } from './web-modules';

/** Hydration needs the components that the server rendered to be there already. */
async function loadMatchedRoutes(routes: RouteObject[], basename: string): Promise<void> {
  const matched = (matchRoutes(routes, window.location, basename) ?? []).map(({ route }) => route);
  await Promise.all(
    matched.map(
      async (route) =>
        typeof route.lazy === 'function' && Object.assign(route, await route.lazy(), { lazy: undefined }),
    ),
  );
}

/** Leaving the application takes an explicit link; the router itself never does. */
function refuseExternalNavigation(router: DataRouter): void {
  const navigate = router.navigate.bind(router) as (
    to: To | number | null,
    options?: object,
  ) => Promise<void>;
  router.navigate = (to: To | number | null, options?: object) => {
    const path = typeof to === 'object' ? to?.pathname : to;
    const leaves =
      typeof path === 'string' && new URL(path, window.location.href).origin !== window.location.origin;
    return leaves
      ? Promise.reject(new Error('Navigating to an external URL is not allowed'))
      : navigate(to, options);
  };
}

async function startRouter(runtime: Runtime, boot: Boot): Promise<DataRouter> {
  const routes = createRoutes(runtime);
  const basename = localePrefix(boot.locale) || '/';
  await loadMatchedRoutes(routes, basename);
  const router = createBrowserRouter(routes, { basename, hydrationData: { loaderData: boot.loaderData } });
  refuseExternalNavigation(router);
  router.subscribe(({ navigation }) =>
    noteDestination(navigation.location && router.createHref(navigation.location)),
  );
  return router;
}

async function start(): Promise<void> {
  const boot = JSON.parse(document.getElementById(BOOT_ID)?.textContent ?? '') as Boot;
  const runtime = await createRuntime(webModules, boot, storedToken()).catch(reloadOnChunkError);
  if (boot.account && boot.account.id !== storedUserId()) storeUser(boot.account);
  // Fresh by this clock: were it ahead of the server's, every query would count as stale and run twice.
  for (const { state } of boot.queries?.queries ?? [])
    if (state.status === 'success') state.dataUpdatedAt = Date.now();
  hydrate(runtime.queryClient, boot.queries ?? {});

  const root = document.getElementById(ROOT_ID) as HTMLElement;
  const app = (page: ReactNode): ReactNode => <App runtime={runtime}>{page}</App>;
  try {
    hydrateRoot(
      root,
      app(
        boot.failed ? (
          <ErrorView status={500} />
        ) : (
          <RouterProvider router={await startRouter(runtime, boot)} />
        ),
      ),
    );
  } catch (error) {
    createRoot(root).render(
      app(<ErrorView status={500} description={error instanceof Error ? error.message : undefined} />),
    );
  }
}

void start();
