import { sql } from 'kysely';
import { AppError } from '@platform/domain/errors';
import { hashToken } from '../auth/tokens';
import type { Services } from '../context';
import { bearerToken, type Api } from './api';

/** `GET /metrics`, for whoever holds the token. Without one, nothing is loaded and no hook is added. */
export async function mountMetrics(api: Api, { config, db }: Services): Promise<void> {
  if (!config.metricsToken) return;
  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
  const register = new Registry();
  collectDefaultMetrics({ register });

  const durations = new Histogram({
    name: 'tramoia_http_request_duration_seconds',
    help: 'Time taken to answer a request',
    labelNames: ['method', 'route', 'status'],
    registers: [register],
  });
  // The route's pattern and never the address, which can hold a token and has no end of values.
  api.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    durations.observe(
      { method, route: routeOptions.url ?? '', status: reply.statusCode },
      reply.elapsedTime / 1000,
    );
    done();
  });

  new Gauge({
    name: 'tramoia_mail_queued',
    help: 'Messages that wait in the outbox, or NaN while the database does not answer',
    registers: [register],
    async collect() {
      const queued = db
        .selectFrom('outbox')
        .select(sql<number>`count(*)`.as('count'))
        .where('status', '=', 'pending');
      this.set(
        await queued.executeTakeFirstOrThrow().then(
          ({ count }) => count,
          () => NaN,
        ),
      );
    },
  });

  // Hashes are compared, so the time that it takes tells nothing of the token.
  const tokenHash = hashToken(config.metricsToken);
  api.get('/metrics', { config: { access: 'public' }, schema: { hide: true } }, async (request, reply) => {
    if (hashToken(bearerToken(request) ?? '') !== tokenHash) throw new AppError(401, 'unauthenticated');
    return reply.type(register.contentType).send(await register.metrics());
  });
}
