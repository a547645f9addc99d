import { loadActor } from '@modules/accounts/server';
import { StartupError } from '@platform/server/config';
import { flushDeferred, inTransaction, systemContext, type Services } from '@platform/server/context';
import { Demo, type DemoOptions, type DemoStep } from '@platform/server/demo/demo';
import { isDemo } from '@platform/server/demo/demo-mark';
import { setMark } from '@platform/server/marks';
import { catchUp } from './server-modules';

const STEPS = Object.values(
  import.meta.glob<Partial<DemoStep>>(['../modules/*/demo.ts', '../modules/*/demo/*.ts'], { eager: true }),
)
  .filter((step): step is DemoStep => 'seed' in step)
  .sort((a, b) => a.order - b.order);

/** Fills an empty database, whole or not at all. One that already holds the sample is left as it is. */
export function seedDemo(services: Services, options: DemoOptions = {}): Promise<void> {
  return inTransaction(systemContext(services), async (ctx) => {
    if (await isDemo(ctx)) return;
    if (await ctx.db.selectFrom('users').select('id').limit(1).executeTakeFirst()) {
      throw new StartupError(
        'This database holds real data, so the demo was not added. Point DATA_DIR at an empty folder.',
      );
    }
    await setMark(ctx.db, 'demo');
    for (const { seed } of STEPS) await seed(new Demo(ctx, options, loadActor));
    await catchUp(ctx);
    await flushDeferred(ctx);
    // Nobody is behind the sample's addresses.
    await ctx.db.deleteFrom('outbox').execute();
  });
}
