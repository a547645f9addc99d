import type { HttpError } from '@refinedev/core';
import type { i18n } from 'i18next';
import type { ErrorParams, FieldErrors } from '@platform/domain/errors';

/** Plain data, so that a failure met on the server reaches the browser as it was. */
export interface ApiError extends HttpError {
  errorCode?: string;
  errors?: FieldErrors;
  params?: ErrorParams;
}

export const isApiError = (error: unknown): error is ApiError =>
  typeof error === 'object' && error !== null && 'statusCode' in error;

/** The password was right. It is a question rather than a failure, so it gets no popup. */
export const asksForSecondFactor = (
  error: unknown,
): error is ApiError & { errorCode: 'second_factor_required' } =>
  isApiError(error) && error.errorCode === 'second_factor_required';

/** What a call rejects with carries the server's answer as its cause. */
export function apiErrorOf(thrown: unknown): ApiError | undefined {
  const error = thrown instanceof Error ? thrown.cause : thrown;
  return isApiError(error) ? error : undefined;
}

/** The translation where there is one, and the code itself where there is not. */
export const translateCode = ({ t }: i18n, code: string, params?: ErrorParams): string =>
  t(`errors.${code}`, { replace: params, defaultValue: code });

/** For a call whose failure needs nothing beyond the popup that the HTTP client shows. */
export const alreadyShown = (): undefined => undefined;
