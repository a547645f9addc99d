import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Api } from './api';

/** Anything smaller fits in one packet as it is. */
const MIN_LENGTH = 1_400;

const compress = promisify(gzip);

const acceptsGzip = (header = ''): boolean => /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(header);

/** Pages and JSON, which are the answers sent as text. Assets are compressed by the build, and files by their format. */
export function compressAnswers(api: Api): void {
  api.addHook('onSend', (request, reply, payload, done) => {
    if (typeof payload !== 'string' || payload.length < MIN_LENGTH) return done();
    void reply.header('vary', [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', '));
    if (!acceptsGzip(request.headers['accept-encoding'])) return done();
    void reply.header('content-encoding', 'gzip');
    compress(payload, { level: 4 }).then((compressed) => done(null, compressed), done);
  });
}
