import cors from '@fastify/cors';
import type { Config } from '../config';
import type { Api } from './api';

/** The token's cookie is readable by scripts, so no inline or foreign script may run. */
function contentPolicy({ apiBaseUrl }: Config): string {
  return [
    "default-src 'self'",
    "script-src 'self'",
    // antd positions its popups and animations with inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    `connect-src 'self'${apiBaseUrl ? ` ${new URL(apiBaseUrl).origin}` : ''}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join(';');
}

/** Worked out once: Fastify's helmet plugin builds them anew for each request, at a tenth of the cost of a read. */
function securityHeaders(config: Config, hotReload: boolean): Record<string, string> {
  return {
    ...(!hotReload && { 'content-security-policy': contentPolicy(config) }),
    ...(config.publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'same-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=()',
    // The links that set a password carry their token in the address.
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  };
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
    exposedHeaders: ['x-total-count', 'content-disposition'],
    maxAge: 600,
  });
}
