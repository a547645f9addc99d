import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { refreshAccount } from '../providers/session';
import { useRuntime } from '../runtime';
import { useOnChange } from './use-on-change';

/** An admin or another tab may change the account, so it is read again on each page and on coming back to the tab. */
export function useCurrentAccount(): void {
  const runtime = useRuntime();
  useOnChange(useLocation().pathname, () => void refreshAccount(runtime));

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
