import { catchUp } from './server-modules';
import { addBackup } from '@platform/server/backup/backup-folder';
import { messageOf, StartupError, type Config } from '@platform/server/config';
import { systemContext, type Services } from '@platform/server/context';
import { migrate, pendingMigrations } from '@platform/server/db/migrate';
import { holdsData, openDatabase } from '@platform/server/db/open';
import type { Db } from '@platform/server/db/tables';
import { findOrCreateKeys } from '@platform/server/secrets/key-file';
import { eraseLeftovers, resealSecrets } from '@platform/server/secrets/reseal';

async function backUpBeforeMigrating(config: Config, db: Db, now: Date): Promise<void> {
  if ((await pendingMigrations(db)).length === 0 || !(await holdsData(db))) return;
  await addBackup(config, 'migration', now).catch((error: unknown) => {
    throw new StartupError(
      `The database was not migrated, as it could not be backed up first: ${messageOf(error)}`,
    );
  });
}

/** The erasing needs room and time to itself. Without them the installation still opens, and the next start tries again. */
async function encryptSecrets(services: Services): Promise<void> {
  await resealSecrets(services.db, services.keys, services.keys);
  await eraseLeftovers(systemContext(services)).catch((error: unknown) => {
    console.warn(`Old copies of the secrets may remain in the database's free space: ${messageOf(error)}`);
  });
}

/** Opens the database and brings it up to date. The caller ends it with `services.db.destroy()`. */
export async function openServices(config: Config, clock = (): Date => new Date()): Promise<Services> {
  const { db, engine } = await openDatabase(config);
  try {
    const services = { config, db, engine, keys: await findOrCreateKeys(config), clock };
    if (engine === 'sqlite') await backUpBeforeMigrating(config, db, clock());
    await migrate(db, engine);
    await encryptSecrets(services);
    await catchUp(systemContext(services));
    return services;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
