import { useLogout } from '@refinedev/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { LOGIN, pageAfterLogin } from '@platform/web/navigation';
import { refreshAccount } from '@platform/web/providers/session';
import { useRuntime } from '@platform/web/runtime';
import { usePageTitle } from '@platform/web/shell/use-page-title';
import { useStore } from '@platform/web/store';
import { OwnFactors } from './OwnFactors';

/** All that an account sees until it has the second factor that its role requires. */
export default function SecondFactorPage(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const account = useStore(runtime.session, 'account');
  const { search } = useLocation();
  const navigate = useNavigate();
  const { mutate: logOut } = useLogout();
  usePageTitle(t('second-factors.title'));
  if (!account) return <Navigate to={LOGIN} replace />;

  // Not as soon as the account has a factor: its recovery codes are still on screen then.
  async function leave(): Promise<void> {
    await refreshAccount(runtime);
    await navigate(pageAfterLogin(search), { replace: true });
  }

  return (
    <>
      <h1>{t('second-factors.title')}</h1>
      <p className="muted">{t('second-factors.required')}</p>
      <OwnFactors onDone={leave} />
      <div className="auth-links">
        <Button onClick={() => logOut()}>{t('shell.logOut')}</Button>
      </div>
    </>
  );
}
