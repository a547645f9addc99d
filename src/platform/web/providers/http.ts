import axios, { isAxiosError, isCancel, type AxiosAdapter, type AxiosInstance } from 'axios';
import type { ErrorBody } from '@platform/domain/errors';
import type { Runtime } from '../runtime';
import { showError } from '../shell/popup';
import { asksForSecondFactor, translateCode, type ApiError } from './api-error';
import { addRetryKeys } from './retry-keys';
import { currentToken, endSession, refreshAccount } from './session';

type Parts = Pick<Runtime, 'session' | 'utility' | 'queryClient' | 'i18n' | 'locale'>;

async function bodyOf(data: unknown): Promise<Partial<ErrorBody>> {
  // A download asks for a blob, and gets its error as one too.
  const body: unknown = data instanceof Blob ? await new Response(data).json().catch(() => ({})) : data;
  return typeof body === 'object' && body !== null ? body : {};
}

async function toApiError({ i18n }: Parts, failure: unknown): Promise<ApiError> {
  const response = isAxiosError(failure) ? failure.response : undefined;
  const { errorCode, errors, params }: Partial<ErrorBody> = response
    ? await bodyOf(response.data)
    : { errorCode: 'unexpected_error' };
  const message = errorCode ? translateCode(i18n, errorCode, params) : i18n.t('errors.unknown');
  return { statusCode: response?.status ?? 0, message, errorCode, errors, params };
}

function report(parts: Parts & Pick<Runtime, 'http'>, error: ApiError, url: string | undefined): void {
  if (import.meta.env.SSR || asksForSecondFactor(error)) return;
  console.error('API error', url?.split('?')[0], error.statusCode, error.errorCode);
  showError(parts, error);
  if (error.errorCode === 'unauthenticated' && parts.session.get().account)
    endSession(parts, { closed: false });
  // A refusal of something that was offered suggests that the account's rights have changed.
  if ([403, 404].includes(error.statusCode) && url !== '/api/profile') void refreshAccount(parts);
}

/** Every call goes through here: it adds the Bearer header, keeps the loading flag, and shows each error in a popup. */
export function createHttp(parts: Parts, baseURL: string, adapter?: AxiosAdapter): AxiosInstance {
  const { utility, queryClient } = parts;
  const http = axios.create({
    baseURL,
    allowAbsoluteUrls: false,
    paramsSerializer: { indexes: null },
    ...(adapter && { adapter }),
  });
  const count = (change: number): void =>
    utility.set({ callsUnderWay: utility.get().callsUnderWay + change });

  addRetryKeys(http);
  http.interceptors.request.use((request) => {
    const token = currentToken(parts);
    if (token) request.headers.Authorization = `Bearer ${token}`;
    request.headers['Accept-Language'] = parts.i18n.language;
    count(+1);
    return request;
  });

  http.interceptors.response.use(
    (response) => {
      count(-1);
      // Any write can change any list, total or name.
      if (response.config.method !== 'get')
        void queryClient.invalidateQueries({ queryKey: ['data'], refetchType: 'none' });
      return response;
    },
    async (failure: unknown) => {
      count(-1);
      const error = await toApiError(parts, failure);
      const request = isAxiosError(failure) ? failure.config : undefined;
      const token = currentToken(parts);
      // A password change replaced the token while this call was under way.
      if (
        error.errorCode === 'unauthenticated' &&
        token &&
        request &&
        request.headers.Authorization !== `Bearer ${token}`
      )
        return http.request(request);
      if (!isCancel(failure)) report({ ...parts, http }, error, request?.url);
      // eslint-disable-next-line @typescript-eslint/only-throw-error -- refine expects its HttpError, which is plain data
      throw error;
    },
  );
  return http;
}
