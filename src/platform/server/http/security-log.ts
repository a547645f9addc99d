import type { FastifyRequest } from 'fastify';
import { AppError } from '@platform/domain/errors';
import type { Api } from './api';

const REFUSALS = [401, 403, 429];

/** The route's pattern and never the address, which can hold a token or a search. */
export function logSecurityEvent(request: FastifyRequest, message: string, details: object): void {
  const { ip, method, routeOptions, actor } = request;
  request.log.info({ ip, method, route: routeOptions.url, userId: actor?.id, ...details }, message);
}

export function logRefusals(api: Api): void {
  api.addHook('onError', (request, _, error, done) => {
    if (error instanceof AppError && REFUSALS.includes(error.status))
      logSecurityEvent(request, 'refused', { errorCode: error.errorCode });
    done();
  });
}
