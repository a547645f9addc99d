import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { MINUTE_MS } from '@platform/domain/dates';
import { storedToken, storedUserId } from '@platform/web/providers/cookies';
import { useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import { useStore } from '@platform/web/store';
import { claimDevice, renewPush } from './device/ownership';
import { onDeviceChange, readDevice, type Device } from './device/storage';
import { synchronise, type Outcome } from './device/synchronise';
import { useWorker } from './use-worker';

const EVERY_MS = 2 * MINUTE_MS;

/** Undefined until it has been read; null if nothing is kept, or only for another account. */
export function useDevice(): Device | null | undefined {
  const account = useStore(useRuntime().session, 'account');
  const [device, setDevice] = useState<Device | null>();
  useEffect(() => {
    const read = (): void => void readDevice().then(setDevice);
    read();
    return onDeviceChange(read);
  }, []);
  return device && account && device.owner.id !== account.id ? null : device;
}

function onConnectionChange(listener: () => void): () => void {
  const listening = new AbortController();
  for (const name of ['online', 'offline']) window.addEventListener(name, listener, listening);
  return () => listening.abort();
}

export const useIsOnline = (): boolean =>
  useSyncExternalStore(
    onConnectionChange,
    () => navigator.onLine,
    () => true,
  );

/** Keeps the device in step with the server for as long as the page is open, and tells how the last try went. */
export function useSynchronising(): { state?: Outcome['state']; synchroniseNow: () => Promise<void> } {
  const runtime = useRuntime();
  const { id, label: name = '' } = useStore(runtime.session, 'account') ?? {};
  const hasWorker = useWorker();
  const isOnline = useIsOnline();
  const [state, setState] = useState<Outcome['state']>();

  const synchroniseNow = useCallback(async () => {
    const { state, sent: count } = await synchronise(storedToken());
    setState(state);
    if (count === 0) return;
    showSuccess(runtime, runtime.i18n.t('phone.sent', { count }));
    await runtime.queryClient.invalidateQueries({ queryKey: ['data'] });
  }, [runtime]);

  useEffect(() => {
    if (!hasWorker || !isOnline) return;
    // This tab may be one that an earlier account left open.
    const owner = id === storedUserId() && { id, name, apiBaseUrl: runtime.http.defaults.baseURL ?? '' };
    const claiming = owner ? claimDevice(owner) : Promise.resolve();
    const ifVisible = (): void => void (document.hidden || claiming.then(synchroniseNow));
    void claiming.then(synchroniseNow);
    // It is tried again with the next page load.
    if (owner) claiming.then(() => renewPush(owner)).catch(console.warn);
    const timer = setInterval(ifVisible, EVERY_MS);
    document.addEventListener('visibilitychange', ifVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', ifVisible);
    };
  }, [hasWorker, isOnline, id, name, runtime, synchroniseNow]);

  return { state: isOnline ? state : 'unreachable', synchroniseNow };
}
