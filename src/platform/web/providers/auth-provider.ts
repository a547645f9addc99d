import type { AuthActionResponse, AuthProvider } from '@refinedev/core';
import type { Account } from '@platform/domain/account';
import { DEFAULT_LOCALE } from '@platform/domain/locales';
import { LOGIN, pageAfterLogin } from '../navigation';
import type { Runtime } from '../runtime';
import { asksForSecondFactor, isApiError } from './api-error';
import { forgetSession } from './cookies';
import { switchLocale } from './i18n';
import { endSession, setAccount, setToken } from './session';

export interface Credentials {
  user: string;
  password: string;
  code?: string;
  passkey?: object;
}

/** The error catalogue's wording for a failed account call; `cause` is the API's error. */
export function failure(message: string): (cause: unknown) => never {
  return (cause) => {
    throw new Error(`${message}: ${(isApiError(cause) && cause.errorCode) || 'unexpected_error'}`, { cause });
  };
}

/** The layouts navigate when the session changes, so only a login that is left half done redirects. */
export function createAuthProvider(runtime: Runtime): AuthProvider {
  const { http, session } = runtime;
  const DONE: AuthActionResponse = { success: true };

  async function login(credentials: Credentials): Promise<AuthActionResponse> {
    const { accessToken } = (await http.post<{ accessToken: string }>('/auth/sessions/login', credentials))
      .data;
    // Or a tab of the previous account would take the new token for its own.
    forgetSession();
    setToken(runtime, accessToken);
    const account = (await http.get<Account>('/api/profile')).data;
    runtime.queryClient.removeQueries();
    // A URL without a prefix names no language, so the account's own applies, unless loading it would lose a form.
    const hasDraft = [...runtime.drafts.values()].some(({ accountId }) => accountId === account.id);
    if (runtime.locale === DEFAULT_LOCALE && account.language !== DEFAULT_LOCALE && !hasDraft) {
      await switchLocale(runtime, account.language, pageAfterLogin(window.location.search));
    } else {
      setAccount(runtime, account);
    }
    return DONE;
  }

  async function logout(): Promise<AuthActionResponse> {
    for (const { beforeLogout } of runtime.modules)
      if ((await beforeLogout?.(runtime.i18n)) === false) return DONE;
    // The tab forgets the session even when the server cannot be told.
    await http.post('/auth/sessions/logout').catch(() => undefined);
    runtime.drafts.clear();
    endSession(runtime, { closed: true });
    return DONE;
  }

  return {
    login,
    async register(values: { email?: string; password?: string }) {
      await http.post('/auth/sessions/sign_up', values);
      return values.email && values.password
        ? login({ user: values.email, password: values.password })
        : DONE;
    },
    logout,
    forgotPassword: (values: { email: string }) =>
      http.post('/api/password/forgot', values).then(() => DONE, failure('Error forgot pass')),
    async updatePassword(values: { password: string }) {
      const { data } = await http
        .post<{ email: string }>('/api/password/reset', values)
        .catch(failure('Error resetting password'));
      if (session.get().account) await logout();
      return login({ user: data.email, password: values.password }).catch((error: unknown) => {
        if (!asksForSecondFactor(error)) throw error;
        return {
          ...DONE,
          redirectTo: LOGIN,
          successNotification: { message: runtime.i18n.t('auth.change.done') },
        };
      });
    },
    check: () => Promise.resolve({ authenticated: Boolean(session.get().account) }),
    getIdentity: () => Promise.resolve(session.get().account),
    getPermissions: () => Promise.resolve(session.get().account?.role),
    // The HTTP client ends an expired session, for calls made outside refine too.
    onError: () => Promise.resolve({}),
  };
}
