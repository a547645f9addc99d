import type { FastifyRequest } from 'fastify';
import { DAY_MS } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { spend } from '../auth/throttle';
import type { Context } from '../context';

const WRITES_PER_DAY = 100;

/** Uploads have a quota of their own, and nobody is kept from securing their account. */
const isCounted = ({ method, routeOptions: { url = '', config } }: FastifyRequest): boolean =>
  ['POST', 'PUT', 'PATCH'].includes(method) && url !== '/api/files' && !config.beforeSecondFactor;

/** Anyone can register, so an account that nobody has approved writes little. */
export async function spendWriteQuota(ctx: Context, request: FastifyRequest): Promise<void> {
  if (!isCounted(request)) return;
  const refusal = (): AppError =>
    new AppError(429, 'write_quota_reached', { params: { max: WRITES_PER_DAY } });
  await spend(ctx, [{ key: `writes of ${ctx.actor.id}`, max: WRITES_PER_DAY, windowMs: DAY_MS, refusal }]);
}
