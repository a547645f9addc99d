import type { BaseContext } from '../context';

const MARK = 'demo';

export async function isDemo(ctx: BaseContext): Promise<boolean> {
  return Boolean(
    await ctx.db.selectFrom('settings').select('name').where('name', '=', MARK).executeTakeFirst(),
  );
}

export async function markAsDemo(ctx: BaseContext): Promise<void> {
  await ctx.db.insertInto('settings').values({ name: MARK, version: 1, content: '{}' }).execute();
}
