import { QueryClient } from '@tanstack/react-query';
import type { AxiosAdapter } from 'axios';
import type { WebModule } from './module';
import { createHttp } from './providers/http';
import { loadLanguage } from './providers/i18n';
import type { Boot, Runtime, Session, Utility } from './runtime';
import { createStore } from './store';

/** Long enough for hydration not to fetch again what the server just did. Every write makes it all stale. */
const FRESH_MS = 5_000;

function createQueryClient(): QueryClient {
  const queryClient = new QueryClient({
    defaultOptions: {
      // A failure that the server rendered must still be there when the browser hydrates.
      queries: {
        staleTime: FRESH_MS,
        retry: false,
        retryOnMount: false,
        refetchOnWindowFocus: false,
        networkMode: 'always',
      },
      mutations: { networkMode: 'always' },
    },
  });
  // It is forgotten once nothing shows it, so that coming back tries again.
  queryClient.getQueryCache().subscribe(({ type, query }) => {
    if (type === 'observerRemoved' && query.state.status === 'error' && query.getObserversCount() === 0)
      queryClient.getQueryCache().remove(query);
  });
  return queryClient;
}

export async function createRuntime(
  modules: readonly WebModule[],
  boot: Boot,
  token: string | undefined,
  adapter?: AxiosAdapter,
): Promise<Runtime> {
  const parts = {
    ...(await loadLanguage(boot.locale)),
    locale: boot.locale,
    release: boot.release,
    installation: boot.installation,
    modules,
    queryClient: createQueryClient(),
    session: createStore<Session>({ token, account: boot.account }),
    utility: createStore<Utility>({ callsUnderWay: 0 }),
    drafts: new Map(),
    response: { status: 200, title: 'Tramoia' },
  };
  return { ...parts, http: createHttp(parts, boot.apiBaseUrl, adapter) };
}
