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

export async function secure(api: Api, config: Config, { hotReload = false } = {}): Promise<void> {
  // Not Fastify's plugin, which works the headers out again for each request.
  const setHeaders = helmet({
    contentSecurityPolicy: !hotReload && { useDefaults: false, directives: contentPolicy(config) },
    strictTransportSecurity: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
    // The links that set a password carry their token in the URL.
    referrerPolicy: { policy: 'no-referrer' },
    xFrameOptions: { action: 'deny' },
  });
  api.addHook('onRequest', (request, reply, done) => {
    // Helmet has no option for this one.
    void reply.header('permissions-policy', 'camera=(), microphone=(), geolocation=()');
    setHeaders(request.raw, reply.raw, () => done());
  });
  if (config.corsOrigins.length === 0) return;
  await api.register(cors, {
    origin: config.corsOrigins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['x-total-count', 'content-disposition', 'x-request-id'],
    maxAge: 600,
  });
}
