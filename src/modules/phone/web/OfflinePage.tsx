import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { routesheets } from '@modules/routesheets';
import { SheetPanels } from '@modules/routesheets/web';
import { localePrefix } from '@platform/domain/locales';
import { recordPath } from '@platform/domain/resource';
import { Logo } from '@platform/web/layout/Logo';
import { EmptyState } from '@platform/web/layout/States';
import { pageAfterLogin } from '@platform/web/navigation';
import { useRuntime } from '@platform/web/runtime';
import { useHydrated } from '@platform/web/shell/use-hydrated';
import { usePageTitle } from '@platform/web/shell/use-page-title';
import type { KeptSheet } from '../domain/kept';
import { OFFLINE_PATH } from '../domain/paths';
import { Age } from './Age';
import { leaveDevice } from './device/ownership';
import type { Device } from './device/storage';
import { Expenses } from './Expenses';
import { Jobs, Receipts, Sheets } from './KeptPanels';
import { useDevice, useSynchronising } from './use-device';

function Sheet({ sheet, keptAt }: { sheet: KeptSheet; keptAt: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div>
        <Link to={OFFLINE_PATH}>{t('phone.kept')}</Link>
        <h1>{sheet.label}</h1>
        <Age at={keptAt} />
      </div>
      {sheet.isCalledOff && <Alert type="error" showIcon message={t('routesheets.calledOff')} />}
      <SheetPanels sheet={sheet} />
    </>
  );
}

function Overview({ device, onSaved }: { device: Device | null; onSaved: () => unknown }): ReactNode {
  const { t, i18n } = useTranslation();
  const kept = device?.kept;
  return (
    <>
      <div>
        <h1>{t('phone.kept')}</h1>
        {kept && <Age at={kept.at} />}
      </div>
      {kept ? (
        <div className="columns">
          <div className="stack">
            <Sheets sheets={kept.sheets} />
            <Expenses device={device} onSaved={onSaved} />
            <Jobs jobs={kept.jobs} />
          </div>
          <div className="stack">
            <Receipts movements={kept.registrations} files={device.receipts} />
            <Button onClick={() => void leaveDevice(i18n)}>
              {t('phone.erase', { name: device.owner.name })}
            </Button>
          </div>
        </div>
      ) : (
        <EmptyState text={t('phone.nothingKept')} />
      )}
    </>
  );
}

function Contents(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  const device = useDevice();
  const { state, synchroniseNow } = useSynchronising();
  const asked = pageAfterLogin(useLocation().search);
  if (device === undefined) return null;
  const kept = device?.kept;
  const sheet = kept?.sheets.find(({ id }) => recordPath(routesheets, id) === asked);
  return (
    <>
      <div className="page-header kept-header">
        <Logo />
        {/* A whole page load: this one may be the copy that the device keeps, which knows of no session. */}
        <Button href={localePrefix(locale) + asked}>
          {state === 'needsLogin' ? t('phone.logIn') : t('phone.backToApp')}
        </Button>
      </div>
      {state === 'unreachable' && <Alert type="warning" showIcon message={t('phone.unreachable')} />}
      {state === 'needsLogin' && kept && <Alert type="warning" showIcon message={t('phone.needsLogin')} />}
      {kept && sheet ? (
        <Sheet sheet={sheet} keptAt={kept.at} />
      ) : (
        <Overview device={device} onSaved={synchroniseNow} />
      )}
    </>
  );
}

/** The server renders it empty, and the service worker keeps that. All that it shows comes from the device. */
export default function OfflinePage(): ReactNode {
  const { t } = useTranslation();
  usePageTitle(t('phone.kept'));
  return <main className="content">{useHydrated() ? <Contents /> : <h1>{t('phone.kept')}</h1>}</main>;
}
