import { MINUTE_MS } from '@platform/domain/dates';
import type { Owner } from './storage';

export type Call = (path: string, init?: RequestInit) => Promise<Response>;

/** Long enough for a photo on a weak signal. */
const TIMEOUT_MS = 5 * MINUTE_MS;

/** Not the data provider: the service worker has none, and having no signal is no error to show. */
export const callerFor =
  ({ apiBaseUrl }: Owner, token: string): Call =>
  (path, init) =>
    fetch(apiBaseUrl + path, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...init,
      headers: { ...init?.headers, authorization: `Bearer ${token}` },
    });

export const postJson = (body: object): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});
