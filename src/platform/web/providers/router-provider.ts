import {
  matchResourceFromRoute,
  ResourceContext,
  type GoConfig,
  type IResourceItem,
  type ParseResponse,
  type RouterProvider,
} from '@refinedev/core';
import reactRouterProvider from '@refinedev/react-router';
import { useCallback, useContext } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { findResource } from '@platform/domain/registry';
import { ownParameters, toListUrl, toTableParams, type TableParams } from './list-url';

/** The `state` of a location that a table wrote itself, and so need not read back. */
export const WRITTEN_BY_TABLE = 'table';

const lastParsed = new WeakMap<IResourceItem[], { url: string; parsed: ParseResponse }>();

/** Cached, because every refine hook asks and matching the routes each time is half the cost of a render. */
function parseLocation(resources: IResourceItem[], pathname: string, search: string): ParseResponse {
  const last = lastParsed.get(resources);
  if (last?.url === pathname + search) return last.parsed;
  const { resource, action } = matchResourceFromRoute(pathname, resources);
  const listed = action === 'list' && findResource(resource?.name ?? '');
  // refine gets no other part of the query string: its login would follow `?to=`.
  const params = listed ? toTableParams(ownParameters(listed, search)) : {};
  const parsed = { resource, action, pathname, params };
  lastParsed.set(resources, { url: pathname + search, parsed });
  return parsed;
}

const useParse: NonNullable<RouterProvider['parse']> = () => {
  const { id } = useParams();
  const { pathname, search } = useLocation();
  const parsed = parseLocation(useContext(ResourceContext).resources, pathname, search);
  return useCallback(() => ({ ...parsed, id }), [parsed, id]);
};

const useStockGo = reactRouterProvider.go as NonNullable<RouterProvider['go']>;

const useGo: NonNullable<RouterProvider['go']> = () => {
  const go = useStockGo();
  const navigate = useNavigate();
  return useCallback(
    (config: GoConfig) => {
      if (config.type !== 'replace' || !config.query?.sorters) return go(config);
      const search = toListUrl(config.query as unknown as TableParams).toString();
      if (search !== window.location.search.slice(1))
        void navigate({ search }, { replace: true, state: WRITTEN_BY_TABLE });
    },
    [go, navigate],
  );
};

/** Makes `syncWithLocation` read and write `?status=draft&sort=-date`, the form that links and saved views hold. */
export const routerProvider: RouterProvider = { ...reactRouterProvider, parse: useParse, go: useGo };
