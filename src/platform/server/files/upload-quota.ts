import { DAY_MS } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { spend } from '../auth/throttle';
import type { Actor, Context } from '../context';

const KB = 1024;
/** What even an empty file counts for, which bounds their number too. */
const MIN_KB = 100;

/** Anyone can register, so an account that nobody has approved gets little. */
function dailyMegabytes({ role, approved }: Actor): number {
  if (!approved) return 40;
  return role === 'user' || role === 'partner' ? 200 : 2_000;
}

export async function spendUploadQuota(ctx: Context, bytes: number): Promise<void> {
  const max = dailyMegabytes(ctx.actor);
  const quota = {
    key: `uploads of ${ctx.actor.id}`,
    max: max * KB,
    windowMs: DAY_MS,
    refusal: () => new AppError(429, 'upload_quota_reached', { params: { max } }),
  };
  await spend(ctx, [quota], Math.max(MIN_KB, Math.ceil(bytes / KB)));
}
