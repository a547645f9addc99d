import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import { refreshAccount } from '../providers/session';
import { useRuntime } from '../runtime';

/** An admin or another tab may change the account, so it is read again on each page and on coming back to the tab. */
export function useCurrentAccount(): void {
  const runtime = useRuntime();
  const { pathname } = useLocation();
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current !== pathname) void refreshAccount(runtime);
    shown.current = pathname;
  }, [runtime, pathname]);

  useEffect(() => {
    const refresh = (): void => void (document.hidden || refreshAccount(runtime));
    window.addEventListener('focus', refresh);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      window.removeEventListener('focus', refresh);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [runtime]);
}
