import { useEffect, useState } from 'react';
import { useRuntime } from '@platform/web/runtime';
import { useStore } from '@platform/web/store';

/** Browsers allow one only over HTTPS or on localhost. Without it, nothing is kept on the device. */
export const canHaveWorker = (): boolean => 'serviceWorker' in navigator && import.meta.env.PROD;

/** Installs the service worker once someone has logged in, and tells whether it is running. */
export function useWorker(): boolean {
  const { locale, session } = useRuntime();
  const isLoggedIn = Boolean(useStore(session, 'account'));
  const [isRunning, setRunning] = useState(false);
  useEffect(() => {
    if (!canHaveWorker()) return;
    if (isLoggedIn)
      navigator.serviceWorker.register(`/service-worker.js?locale=${locale}`).catch(console.warn);
    void navigator.serviceWorker.ready.then(() => setRunning(true));
  }, [isLoggedIn, locale]);
  return isRunning;
}
