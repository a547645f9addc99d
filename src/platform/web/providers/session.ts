import type { Account } from '@platform/domain/account';
import type { Runtime } from '../runtime';
import { forgetSession, storedToken, storedUserId, storeToken, storeUser } from './cookies';

type Holder = Pick<Runtime, 'session' | 'queryClient'>;

export function setToken({ session }: Holder, token: string): void {
  storeToken(token);
  session.set({ token });
}

export function setAccount({ session }: Holder, account: Account): void {
  storeUser(account);
  session.set({ account, closed: false });
}

/** Another tab may have changed the password or logged in again: its token serves this tab too, for the same account. */
export function currentToken({ session }: Holder): string | undefined {
  const { account, token } = session.get();
  if (import.meta.env.SSR || !account || account.id !== storedUserId()) return token;
  const stored = storedToken() ?? token;
  if (stored !== token) session.set({ token: stored });
  return stored;
}

/** Reads the account again, and returns it unless that failed or the session has changed meanwhile. */
export async function refreshAccount(holder: Holder & Pick<Runtime, 'http'>): Promise<Account | undefined> {
  const { session, queryClient, http } = holder;
  if (!session.get().account) return undefined;
  const latest = (await http.get<Account>('/api/profile').catch(() => undefined))?.data;
  const { account } = session.get();
  if (!latest || latest.id !== account?.id || latest.version < account.version) return undefined;
  if (JSON.stringify(latest) !== JSON.stringify(account)) {
    session.set({ account: latest });
    // What the account may see and do follows from it.
    void queryClient.invalidateQueries();
  }
  return latest;
}

/** The whole cache goes, so that the next account in this tab sees nothing of this one. */
export function endSession({ session, queryClient }: Holder, { closed }: { closed: boolean }): void {
  // The cookies may by now be those of another tab's session.
  if ([session.get().token, undefined].includes(storedToken())) forgetSession();
  session.set({ token: undefined, account: null, closed });
  queryClient.clear();
}
