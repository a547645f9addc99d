import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => undefined;

/** False on the server and while the browser hydrates its HTML; true from then on. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
