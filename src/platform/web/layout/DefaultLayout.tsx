import { MenuOutlined } from '@ant-design/icons';
import { RefineKbarProvider } from '@refinedev/kbar';
import { Alert, Button, Drawer } from 'antd';
import { lazy, useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Outlet, useLocation } from 'react-router';
import { MODULE_AREAS } from '@platform/domain/resource';
import { MODULES_IN_USE, switchOf } from '@platform/domain/switches';
import { QuickCreateContext } from '../crud/form/quick-create-context';
import { LOGIN, loginPathFor, SECOND_FACTOR } from '../navigation';
import { PaletteButton } from '../palette/PaletteButton';
import { useAccount, useRuntime } from '../runtime';
import { useStore } from '../store';
import { LanguageSwitch } from './LanguageSwitch';
import { MainMenu } from './MainMenu';
import { SwitchedOffPage } from './SwitchedOffPage';
import { useContentFocus } from './use-content-focus';
import { UserMenu } from './UserMenu';

const QuickCreateDialog = lazy(() => import('../crud/form/QuickCreateDialog'));

function MenuDrawer(): ReactNode {
  const { t } = useTranslation();
  const { key, pathname } = useLocation();
  const [open, setOpen] = useState(false);
  const previousPath = useRef(pathname);
  useEffect(() => {
    // Choosing another area unfolds it, so the drawer stays open for the next tap.
    const isArea = MODULE_AREAS.some((area) => pathname === `/modules/${area}`);
    if (!isArea || pathname === previousPath.current) setOpen(false);
    previousPath.current = pathname;
  }, [key, pathname]);
  return (
    <>
      <Button
        className="narrow-only"
        type="text"
        icon={<MenuOutlined aria-hidden />}
        aria-label={t('shell.openMenu')}
        onClick={() => setOpen(true)}
      />
      <Drawer
        className="menu-drawer"
        placement="left"
        width={280}
        closable={false}
        aria-label={t('shell.mainMenu')}
        open={open}
        onClose={() => setOpen(false)}
      >
        <MainMenu />
      </Drawer>
    </>
  );
}

function Frame(): ReactNode {
  const { t } = useTranslation();
  const { installation, modules } = useRuntime();
  const { pathname } = useLocation();
  const { approved, switchedOff } = useAccount();
  const content = useContentFocus();
  const off = switchedOff.find((name) => name === switchOf(pathname));
  return (
    <div className="frame">
      <a className="skip-link" href="#content">
        {t('shell.skip')}
      </a>
      <div className="sider wide-only">
        <MainMenu />
      </div>
      <header className="top-bar">
        <MenuDrawer />
        <PaletteButton />
        <span className="top-bar-name wide-only">
          {installation.demo ? t('shell.demo') : installation.name}
        </span>
        {modules.map(({ topBar: Item }, index) => Item && <Item key={index} />)}
        <LanguageSwitch />
        <UserMenu />
      </header>
      <main ref={content} id="content" className="content" tabIndex={-1}>
        {!approved && <Alert type="info" showIcon message={t('shell.awaitingApproval')} />}
        {modules.map(({ notices: Notices }, index) => Notices && <Notices key={index} />)}
        <QuickCreateContext value={QuickCreateDialog}>
          {off ? <SwitchedOffPage title={`${MODULES_IN_USE}.fields.${off}`} /> : <Outlet />}
        </QuickCreateContext>
      </main>
    </div>
  );
}

export default function DefaultLayout(): ReactNode {
  const { session } = useRuntime();
  const account = useStore(session, 'account');
  const closed = useStore(session, 'closed');
  const { pathname, search } = useLocation();
  if (account?.needsSecondFactor)
    return <Navigate to={loginPathFor(pathname + search, SECOND_FACTOR)} replace />;
  return account ? (
    <RefineKbarProvider>
      <Frame />
    </RefineKbarProvider>
  ) : (
    <Navigate to={closed ? LOGIN : loginPathFor(pathname + search)} replace />
  );
}
