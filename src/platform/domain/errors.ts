/** Error codes by field path, such as `{ 'lines.0.quantity': 'too_small' }`. */
export type FieldErrors = Record<string, string>;
export type ErrorParams = Record<string, string | number>;

export interface ErrorBody {
  errorCode: string;
  errors?: FieldErrors;
  /** Values for the placeholders of the translated message. */
  params?: ErrorParams;
}

/** A refusal that the caller can understand. Its code is translated under `errors.` in the locales. */
export class AppError extends Error {
  constructor(
    readonly status: number,
    readonly errorCode: string,
    readonly details: Omit<ErrorBody, 'errorCode'> = {},
  ) {
    super(errorCode);
  }

  get body(): ErrorBody {
    return { errorCode: this.errorCode, ...this.details };
  }
}

export const invalid = (errors: FieldErrors, params?: ErrorParams): AppError =>
  new AppError(400, 'validation_failed', { errors, params });
export const forbidden = (): AppError => new AppError(403, 'forbidden');
export const notFound = (): AppError => new AppError(404, 'not_found');
export const conflict = (errorCode: string, params?: ErrorParams): AppError =>
  new AppError(409, errorCode, { params });

export function refuseIfAny(errors: FieldErrors): void {
  if (Object.keys(errors).length > 0) throw invalid(errors);
}

/** An action has no form to show a field error beside, so the first one becomes the error code. */
export function rethrowAsConflict(error: unknown): never {
  const details = error instanceof AppError ? error.details : {};
  const [cause] = Object.values(details.errors ?? {});
  throw cause ? conflict(cause, details.params) : error;
}
