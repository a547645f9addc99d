import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { AppError, conflict } from '@platform/domain/errors';
import { MAX_FILE_BYTES, MAX_JSON_BYTES } from '@platform/domain/limits';

const megabytes = (bytes: number): number => bytes / 1024 / 1024;

const unavailable = (): AppError => new AppError(503, 'database_unavailable');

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
    /^(SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY|FOREIGNKEY)|2350[35]|40P01|55P03)$/,
    () => conflict('concurrent_change'),
  ],
  // A quota or a limit on a file's size is reported by SQLite as a failed write.
  [
    /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|ENOSPC|EDQUOT|53100)$/,
    () => new AppError(507, 'storage_full'),
  ],
  [/^(SQLITE_BUSY\w*|08\w{3}|57P0[1-3]|53300|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT)$/, unavailable],
];

/** The PostgreSQL driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

function asAppError(error: FastifyError): AppError | undefined {
  if (error instanceof AppError) return error;
  // A client that hangs up also resets its connection, which says nothing about the database.
  if (error.message === 'aborted') return new AppError(400, 'bad_request');
  const known = KNOWN_FAILURES.find(([code]) => code.test(error.code));
  if (known) return known[1]();
  // SQLite's triggers refuse a change to a row that an unfinished import has changed.
  if (error.message === 'concurrent_change') return conflict('concurrent_change');
  if (LOST_CONNECTION.test(error.message)) return unavailable();
  const { statusCode = 500 } = error;
  return statusCode >= 400 && statusCode < 500 ? new AppError(statusCode, 'bad_request') : undefined;
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = asAppError(error);
  // Not the whole error: a database error's details can quote the values of the row.
  if (!refusal || refusal.status >= 500)
    request.log.error(
      { route: request.routeOptions.url, code: error.code, stack: error.stack },
      'request failed',
    );
  const { status, body } = refusal ?? new AppError(500, 'unexpected_error');
  void reply.code(status).send(body);
}
