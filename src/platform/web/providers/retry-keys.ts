import { isAxiosError, type AxiosInstance, type InternalAxiosRequestConfig } from 'axios';

const HEADER = 'Idempotency-Key';

// `randomUUID` exists only over HTTPS, and an office may well use plain HTTP on its own network.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * A POST whose answer never came may still have been carried out. Sent again unchanged, it has the
 * same key, and the server returns what it did the first time instead of doing it twice.
 */
export function addRetryKeys(http: AxiosInstance): void {
  const unanswered = new Map<string, string>();

  function settle(request: InternalAxiosRequestConfig | undefined, status = 500): void {
    if (status >= 500) return;
    for (const [content, key] of unanswered) if (key === request?.headers[HEADER]) unanswered.delete(content);
  }

  http.interceptors.request.use((request) => {
    if (request.method !== 'post' || !request.url?.startsWith('/api/') || request.data instanceof FormData)
      return request;
    const content = `${request.url} ${JSON.stringify(request.data)}`;
    const key = unanswered.get(content) ?? newKey();
    unanswered.set(content, key);
    request.headers[HEADER] = key;
    return request;
  });

  http.interceptors.response.use(
    (response) => {
      settle(response.config, response.status);
      return response;
    },
    (failure: unknown) => {
      if (isAxiosError(failure)) settle(failure.config, failure.response?.status);
      throw failure;
    },
  );
}
