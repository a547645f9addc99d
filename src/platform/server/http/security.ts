import { IncomingMessage, ServerResponse, type OutgoingHttpHeaders } from 'node:http';
import { Socket } from 'node:net';
import cors from '@fastify/cors';
import helmet from 'helmet';
import type { Config } from '../config';
import type { Api } from './api';

/** The token's cookie is readable by scripts, so no inline or foreign script may run. */
const contentPolicy = ({ apiBaseUrl }: Config): Record<string, string[]> => ({
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  // antd positions its popups and animations with inline styles.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:', 'blob:'],
  connectSrc: ["'self'", ...(apiBaseUrl ? [new URL(apiBaseUrl).origin] : [])],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
});

/** Asks helmet once, and not for each request: they are the same for all. */
function securityHeaders(config: Config, hotReload: boolean): OutgoingHttpHeaders {
  const request = new IncomingMessage(new Socket());
  const response = new ServerResponse(request);
  helmet({
    contentSecurityPolicy: !hotReload && { useDefaults: false, directives: contentPolicy(config) },
    strictTransportSecurity: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
    // The links that set a password carry their token in the URL.
    referrerPolicy: { policy: 'no-referrer' },
    xFrameOptions: { action: 'deny' },
  })(request, response, () => undefined);
  // Helmet has no option for this one.
  return { ...response.getHeaders(), 'permissions-policy': 'camera=(), microphone=(), geolocation=()' };
}

export async function secure(api: Api, config: Config, { hotReload = false } = {}): Promise<void> {
  const headers = securityHeaders(config, hotReload);
  api.addHook('onRequest', (_, reply, done) => {
    void reply.headers(headers);
    done();
  });
  if (config.corsOrigins.length === 0) return;
  await api.register(cors, {
    origin: config.corsOrigins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['x-total-count', 'content-disposition', 'x-request-id'],
    maxAge: 600,
  });
}
