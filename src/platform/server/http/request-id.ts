import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Api } from './api';

export const REQUEST_ID_HEADER = 'x-request-id';

/** A proxy's own id, so that both logs can be read together, if it is plain enough to be written to ours. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[REQUEST_ID_HEADER];
  return typeof given === 'string' && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
}

/** Fastify writes it on every line that a request logs, as `reqId`. */
export function echoRequestIds(api: Api): void {
  api.addHook('onRequest', (request, reply, done) => {
    void reply.header(REQUEST_ID_HEADER, request.id);
    done();
  });
}
