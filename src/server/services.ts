import type { Config } from './config';
import type { Services } from './context';
import { migrate } from './db/migrate';
import { openDatabase } from './db/open';
import { features } from './features';

/** Opens the database and brings it up to date. The caller ends it with `services.db.destroy()`. */
export async function openServices(config: Config, clock = (): Date => new Date()): Promise<Services> {
  const { db, engine } = await openDatabase(config);
  try {
    await migrate(db, engine);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  const behaviours = features.flatMap((feature) => feature.behaviours ?? []);
  return {
    config,
    db,
    engine,
    clock,
    behaviours: new Map(behaviours.map((each) => [each.resource.name, each])),
  };
}
