import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { Config } from '../config';
import type { Api } from './api';

/** The token's cookie is readable by scripts, so no inline or foreign script may run. */
export async function secure(api: Api, config: Config, { hotReload = false } = {}): Promise<void> {
  const directives = {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'"],
    // antd positions its popups and animations with inline styles.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:', 'blob:'],
    connectSrc: ["'self'", ...(config.apiBaseUrl ? [new URL(config.apiBaseUrl).origin] : [])],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  };
  await api.register(helmet, {
    contentSecurityPolicy: hotReload ? false : { useDefaults: false, directives },
    strictTransportSecurity: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
  });
  if (config.corsOrigins.length === 0) return;
  await api.register(cors, {
    origin: config.corsOrigins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['x-total-count', 'content-disposition'],
    maxAge: 600,
  });
}
