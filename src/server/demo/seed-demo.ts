import { StartupError } from '../config';
import { inTransaction, systemContext, type Services } from '../context';
import { Demo, type DemoOptions } from './demo';
import { isDemo, markAsDemo } from './demo-mark';

/** In the order of their file names. */
const STEPS = Object.values(
  import.meta.glob<(demo: Demo) => Promise<void>>('./steps/*.ts', { eager: true, import: 'seed' }),
);

/** Fills an empty database, whole or not at all. One that already holds the sample is left as it is. */
export function seedDemo(services: Services, options: DemoOptions = {}): Promise<void> {
  return inTransaction(systemContext(services), async (ctx) => {
    if (await isDemo(ctx)) return;
    if (await ctx.db.selectFrom('users').select('id').limit(1).executeTakeFirst()) {
      throw new StartupError(
        'This database holds real data, so the demo was not added. Point DATA_DIR at an empty folder.',
      );
    }
    await markAsDemo(ctx);
    for (const seed of STEPS) await seed(new Demo(ctx, options));
    // Nobody is behind the sample's addresses.
    await ctx.db.deleteFrom('outbox').execute();
  });
}
