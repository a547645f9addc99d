import { AppError } from '@platform/domain/errors';
import type { Api } from './api';

const MAX_JSON_DEPTH = 16;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function isDeeperThan(levels: number, value: unknown): boolean {
  return (
    isNested(value) && (levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner)))
  );
}

/** JSON is the only body but uploads. Its depth is bounded here, so that no later code can overflow the stack on it. */
export function parseJsonBodies(api: Api): void {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    // Scripts often send the JSON content type with no body at all, as for a DELETE or a bare action.
    if (text === '') return done(null);
    void parseJson(request, text, (error, body: unknown) =>
      done(isDeeperThan(MAX_JSON_DEPTH, body) ? new AppError(400, 'body_too_deep') : error, body),
    );
  });
}
