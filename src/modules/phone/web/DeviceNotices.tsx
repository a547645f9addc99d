import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router';
import { useRuntime } from '@platform/web/runtime';
import { useOnChange } from '@platform/web/shell/use-on-change';
import { useStore } from '@platform/web/store';
import { OFFLINE_PATH } from '../domain/paths';
import { isWaiting } from './device/synchronise';
import { useDevice, useIsOnline, useSynchronising } from './use-device';

/** A page opened with no network could show only errors. The one that was open stays, with whatever is typed in it. */
function useOfflineFallback(): void {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  useOnChange(pathname, () => {
    if (!navigator.onLine)
      void navigate(`${OFFLINE_PATH}?${new URLSearchParams({ next: pathname + search })}`, { replace: true });
  });
}

function AccountNotices(): ReactNode {
  const { t } = useTranslation();
  const isOnline = useIsOnline();
  const expenses = useDevice()?.expenses ?? [];
  const refused = expenses.filter((expense) => !isWaiting(expense)).length;
  useSynchronising();
  useOfflineFallback();
  const link = <Link to={OFFLINE_PATH}>{t('common.open')}</Link>;
  if (!isOnline) return <Alert type="warning" showIcon message={t('phone.noNetwork')} action={link} />;
  if (refused > 0)
    return <Alert type="error" showIcon message={t('phone.refused', { count: refused })} action={link} />;
  return (
    expenses.length > 0 && (
      <Alert type="info" showIcon message={t('phone.waiting', { count: expenses.length })} action={link} />
    )
  );
}

/** Whoever is about to log in learns what that would erase. */
function GuestNotices(): ReactNode {
  const { t } = useTranslation();
  const device = useDevice();
  if (!device?.kept) return null;
  const count = device.expenses.length;
  return (
    <div className="stack device-guest">
      {count > 0 && (
        <Alert type="warning" showIcon message={t('phone.unsentOf', { count, name: device.owner.name })} />
      )}
      <Link to={OFFLINE_PATH}>{t('phone.kept')}</Link>
    </div>
  );
}

export default function DeviceNotices(): ReactNode {
  return useStore(useRuntime().session, 'account') ? <AccountNotices /> : <GuestNotices />;
}
