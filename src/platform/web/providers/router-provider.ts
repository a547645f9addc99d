import {
  matchResourceFromRoute,
  ResourceContext,
  type IResourceItem,
  type RouterProvider,
} from '@refinedev/core';
import reactRouterProvider from '@refinedev/react-router';
import { useCallback, useContext } from 'react';
import { useLocation, useParams } from 'react-router';

type Match = ReturnType<typeof matchResourceFromRoute>;

const latest = new WeakMap<IResourceItem[], { pathname: string; match: Match }>();

function matchOf(pathname: string, resources: IResourceItem[]): Match {
  const known = latest.get(resources);
  if (known?.pathname === pathname) return known.match;
  const match = matchResourceFromRoute(pathname, resources);
  latest.set(resources, { pathname, match });
  return match;
}

const useParse: NonNullable<RouterProvider['parse']> = () => {
  const { id } = useParams();
  const { pathname } = useLocation();
  const { resource, action } = matchOf(pathname, useContext(ResourceContext).resources);
  return useCallback(
    () => ({ resource, action, id, pathname, params: {} }),
    [resource, action, id, pathname],
  );
};

/**
 * refine's own `parse` matches the address against every route for each hook that asks, which is half the cost of
 * drawing a page. Ours does so once. It also keeps the query string from refine, whose login would follow `?to=`.
 */
export const routerProvider: RouterProvider = { ...reactRouterProvider, parse: useParse };
