import type { BaseContext } from '../context';

export async function forgetExpired(ctx: BaseContext): Promise<void> {
  for (const table of [
    'sessions',
    'account_links',
    'recovery_codes',
    'throttles',
    'idempotency_keys',
  ] as const) {
    await ctx.db.deleteFrom(table).where('expiresAt', '<=', ctx.now.toISOString()).execute();
  }
}
