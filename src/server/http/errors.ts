import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { AppError, conflict } from '@domain/errors';
import { MAX_FILE_BYTES, MAX_JSON_BYTES } from '@domain/limits';

const megabytes = (bytes: number): number => bytes / 1024 / 1024;

const KNOWN_FAILURES: [RegExp, () => AppError][] = [
  [
    /^FST_ERR_CTP_BODY_TOO_LARGE$/,
    () => new AppError(413, 'body_too_large', { params: { max: megabytes(MAX_JSON_BYTES) } }),
  ],
  [
    /^FST_REQ_FILE_TOO_LARGE$/,
    () => new AppError(413, 'file_too_large', { params: { max: megabytes(MAX_FILE_BYTES) } }),
  ],
  // Two requests passed the same check at once; the database's own constraints and locks stopped the second.
  [
    /^(SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY|FOREIGNKEY)|2350[35]|40P01)$/,
    () => conflict('concurrent_change'),
  ],
];

function asAppError(error: FastifyError): AppError | undefined {
  if (error instanceof AppError) return error;
  const known = KNOWN_FAILURES.find(([code]) => code.test(error.code));
  if (known) return known[1]();
  const { statusCode = 500 } = error;
  return statusCode >= 400 && statusCode < 500 ? new AppError(statusCode, 'bad_request') : undefined;
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = asAppError(error);
  // Not the whole error: a database error's details can quote the values of the row.
  if (!refusal)
    request.log.error(
      { route: request.routeOptions.url, code: error.code, stack: error.stack },
      'request failed',
    );
  const { status, body } = refusal ?? new AppError(500, 'unexpected_error');
  void reply.code(status).send(body);
}
