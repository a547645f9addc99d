import { useAbility } from '@casl/react';
import { Refine } from '@refinedev/core';
import { useEffect, useMemo, type ReactNode } from 'react';
import { Outlet, useLocation, useNavigationType } from 'react-router';
import type { Ability } from '@platform/domain/ability';
import { createAccessControlProvider } from '../providers/access-control-provider';
import { createAuthProvider } from '../providers/auth-provider';
import { createDataProvider } from '../providers/data-provider';
import { createI18nProvider } from '../providers/i18n';
import { createNotificationProvider } from '../providers/notification-provider';
import { refineResources } from '../providers/refine-resources';
import { routerProvider } from '../providers/router-provider';
import { useRuntime } from '../runtime';
import { useStore } from '../store';
import { useCurrentAccount } from './use-current-account';
import { useCurrentRelease } from './use-current-release';
import { useOnChange } from './use-on-change';

/** The router's own scroll restoration needs an inline script, which the content policy forbids. */
function useArrival(): void {
  const { pathname } = useLocation();
  const wentBack = (useNavigationType() as string) === 'POP';
  useEffect(() => {
    if (!wentBack) window.scrollTo(0, 0);
    // The address changes before the page does; this tells tests and scripts which one is drawn.
    document.documentElement.dataset.page = pathname;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a change of filter or tab keeps the position
  }, [pathname]);
}

export function Root(): ReactNode {
  const runtime = useRuntime();
  const ability = useAbility<Ability>();
  const account = useStore(runtime.session, 'account');
  useArrival();
  useCurrentAccount();
  useCurrentRelease();

  // refine keeps the results of `useCan`, which a new role makes wrong.
  useOnChange(ability, () => void runtime.queryClient.invalidateQueries({ queryKey: ['access'] }));

  const constant = useMemo(
    () => ({
      routerProvider,
      dataProvider: createDataProvider(runtime),
      authProvider: createAuthProvider(runtime),
      i18nProvider: createI18nProvider(runtime),
      notificationProvider: createNotificationProvider(runtime),
      options: {
        disableTelemetry: true,
        reactQuery: { clientConfig: runtime.queryClient },
        overtime: { enabled: false, interval: 0 },
      },
    }),
    [runtime],
  );
  const byAccount = useMemo(
    () => ({
      accessControlProvider: createAccessControlProvider(ability, account),
      resources: refineResources(runtime, ability, account?.switchedOff),
    }),
    [runtime, ability, account],
  );

  return (
    <Refine {...constant} {...byAccount}>
      <Outlet />
    </Refine>
  );
}
