import { refuseIfInUse } from '@platform/server/backup/sqlite-file';
import { readConfig, StartupError } from '@platform/server/config';
import { requireDatabase, sqlitePath } from '@platform/server/db/open';
import { addToKeyFile, keyFilePath, newKey } from '@platform/server/secrets/key-file';
import { openServices } from '../services';
import { parsePositionals } from './arguments';

export async function printNewKey(args: string[]): Promise<void> {
  parsePositionals(args, 0);
  console.log((await newKey()).identity);
}

/** The new key is on disk beside the old ones before anything uses it, so after a kill the next start finishes the work. */
export async function rotateKey(args: string[]): Promise<void> {
  parsePositionals(args, 0);
  const config = readConfig(process.env);
  if (config.secretsKey || config.databaseUrl)
    throw new StartupError(
      'Here the key comes from SECRETS_KEY. Put the output of `tramoia new-key` first in it, keep the old key after a comma, and restart.',
    );
  requireDatabase(config);
  // A running server would go on with the old key alone.
  refuseIfInUse(sqlitePath(config.dataDir));
  const key = await newKey();
  await addToKeyFile(config, [key], 'newest');
  await (await openServices(config)).db.destroy();
  console.log(
    `The secrets are now encrypted with the key ${key.id}. The older keys stay, for older backups.`,
  );
  console.log(`Replace your copy of ${keyFilePath(config)} now: the next backups need the new key.`);
}
