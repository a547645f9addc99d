import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useRuntime } from '@platform/web/runtime';
import { useStore } from '@platform/web/store';
import { canHaveWorker, useWorker } from './use-worker';

/** Not React's `lazy`, whose failure to load would replace the whole page with an error. */
export function LazyNotices(): ReactNode {
  const hasWorker = useWorker();
  const isLoggedIn = Boolean(useStore(useRuntime().session, 'account'));
  const [loaded, setLoaded] = useState<{ default: ComponentType }>();
  useEffect(() => {
    // Ahead of the worker, whose own download takes a slow line for seconds.
    if (hasWorker || (isLoggedIn && canHaveWorker())) import('./DeviceNotices').then(setLoaded, console.warn);
  }, [hasWorker, isLoggedIn]);
  return hasWorker && loaded && <loaded.default />;
}
