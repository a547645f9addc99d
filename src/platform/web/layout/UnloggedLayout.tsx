import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Outlet, useLocation } from 'react-router';
import { pageAfterLogin } from '../navigation';
import { useRuntime } from '../runtime';
import { useStore } from '../store';
import { LanguageSwitch } from './LanguageSwitch';
import { Logo } from './Logo';

export default function UnloggedLayout(): ReactNode {
  const { t } = useTranslation();
  const { session, installation, modules } = useRuntime();
  const account = useStore(session, 'account');
  const { pathname, search } = useLocation();
  // These may be opened with a session, so each decides when to leave.
  const keepsSession = modules
    .flatMap(({ guestRoutes = [] }) => guestRoutes)
    .some(({ path, admits }) => path === pathname && admits !== 'guest');
  return (
    <div className="unlogged">
      {account && !keepsSession && <Navigate to={pageAfterLogin(search)} replace />}
      <aside className="unlogged-stage">
        <Logo />
        <div>
          <p className="unlogged-claim">{t('shell.claim')}</p>
          <p>{t('shell.pitch')}</p>
        </div>
        <p>{installation.name}</p>
      </aside>
      <main className="unlogged-main">
        <LanguageSwitch />
        <div className="unlogged-card">
          <Outlet />
          {modules.map(({ notices: Notices }, index) => Notices && <Notices key={index} />)}
        </div>
      </main>
    </div>
  );
}
