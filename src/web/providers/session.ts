import type { Account } from '@domain/account';
import type { Runtime } from '../runtime';
import { forgetSession, storeToken, storeUser } from './cookies';

type Holder = Pick<Runtime, 'session' | 'queryClient'>;

export function setToken({ session }: Holder, token: string): void {
  storeToken(token);
  session.set({ token });
}

export function setAccount({ session }: Holder, account: Account): void {
  storeUser(account);
  session.set({ account, closed: false });
}

/** The whole cache goes, so that the next account in this tab sees nothing of this one. */
export function endSession({ session, queryClient }: Holder, { closed }: { closed: boolean }): void {
  forgetSession();
  session.set({ token: undefined, account: null, closed });
  queryClient.clear();
}
