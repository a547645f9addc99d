import { AbilityProvider } from '@casl/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { ConfigProvider } from 'antd';
import { useEffect, useMemo, type ReactNode } from 'react';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { buildAbility } from '@platform/domain/ability';
import { RuntimeContext, useRuntime, type Runtime } from '../runtime';
import { useStore } from '../store';
import { Snackbar } from './Snackbar';
import { THEMES } from './themes';

function LoadingBar(): ReactNode {
  const { t } = useTranslation();
  const { utility } = useRuntime();
  const calling = useStore(utility, 'callsUnderWay') > 0;
  const switching = useStore(utility, 'pendingLocale') !== undefined;
  return (
    (calling || switching) && (
      <div className="loading-bar" role="progressbar" aria-label={t('common.loading')} />
    )
  );
}

/** All that stands outside the router, and so is there on the error pages too. */
export function App({ runtime, children }: { runtime: Runtime; children: ReactNode }): ReactNode {
  const account = useStore(runtime.session, 'account');
  const ability = useMemo(() => buildAbility(account), [account]);
  const theme = account?.theme ?? 'light';

  useEffect(() => {
    // `ready` tells tests and scripts that the page now responds to input.
    Object.assign(document.documentElement.dataset, { theme, ready: 'true' });
  }, [theme]);

  return (
    <RuntimeContext value={runtime}>
      <I18nextProvider i18n={runtime.i18n}>
        <QueryClientProvider client={runtime.queryClient}>
          <AbilityProvider value={ability}>
            <ConfigProvider theme={THEMES[theme]} locale={runtime.componentLocale}>
              <LoadingBar />
              {children}
              <Snackbar />
            </ConfigProvider>
          </AbilityProvider>
        </QueryClientProvider>
      </I18nextProvider>
    </RuntimeContext>
  );
}
