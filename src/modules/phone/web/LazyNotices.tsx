import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useWorker } from './use-worker';

/** Not React's `lazy`, whose failure to load would replace the whole page with an error. */
export function LazyNotices(): ReactNode {
  const hasWorker = useWorker();
  const [loaded, setLoaded] = useState<{ default: ComponentType }>();
  useEffect(() => {
    if (hasWorker) import('./DeviceNotices').then(setLoaded, console.warn);
  }, [hasWorker]);
  return loaded && <loaded.default />;
}
