import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import { RELEASE_FILE } from '@platform/domain/page';
import { useRuntime, type Runtime } from '../runtime';

async function isOutdated({ release }: Runtime): Promise<boolean> {
  if (!release) return false;
  return fetch(RELEASE_FILE)
    .then(async (response) => response.ok && (await response.text()) !== release)
    .catch(() => false);
}

/**
 * An installed app stays open for weeks, and would go on running an old release against the new server.
 * It reloads on the next page, or on coming back to one that holds no form, so that nothing typed is lost.
 */
export function useCurrentRelease(): void {
  const runtime = useRuntime();
  const { pathname } = useLocation();
  const shown = useRef(pathname);

  useEffect(() => {
    async function reloadIfOutdated(isInUse: () => unknown): Promise<void> {
      if ((await isOutdated(runtime)) && !isInUse() && runtime.drafts.size === 0) window.location.reload();
    }
    if (shown.current !== pathname) void reloadIfOutdated(() => runtime.utility.get().unsaved?.current);
    shown.current = pathname;
    const onReturn = (): void =>
      void (document.hidden || reloadIfOutdated(() => document.querySelector('form, [role=dialog]')));
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [runtime, pathname]);
}
