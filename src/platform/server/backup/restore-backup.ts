import { existsSync } from 'node:fs';
import { copyFile, rename, rm, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { messageOf, StartupError, type Config } from '../config';
import { copyDatabase } from '../db/copy-database';
import { migrate } from '../db/migrate';
import { holdsData, openDatabase, openSqlite, sqlitePath, using } from '../db/open';
import { syncToDisk } from '../disk';
import { setMark } from '../marks';
import { addToKeyFile, findKeys } from '../secrets/key-file';
import type { Keyring } from '../secrets/keyring';
import { forgetOtherKeys } from '../secrets/known-keys';
import { resealSecrets } from '../secrets/reseal';
import { addBackup, newBackupPath } from './backup-folder';
import { isEncrypted } from './encryption';
import { openBackup } from './open-backup';
import { inScratch } from './scratch';
import { secretsInBackup } from './secrets-in-backup';
import { refuseIfInUse, sqliteHoldsData } from './sqlite-file';

export interface RestoreOptions {
  force?: boolean;
  rehearsal?: boolean;
  /** From `--key`. */
  givenKeys: Keyring;
  /** Goes on although `SECRETS_KEY` is not the backup's. */
  keyIsLost?: boolean;
}

export interface Restored {
  /** Where the data that it replaced was kept. */
  kept?: string;
  /** The keys that some of its secrets need, and the installation lacks. */
  missingKeyIds: string[];
}

function checkMayReplace({ force, rehearsal }: RestoreOptions): void {
  if (rehearsal)
    throw new StartupError(
      'A rehearsal never replaces data. Give it an empty DATA_DIR, or an empty database.',
    );
  if (!force)
    throw new StartupError('This installation holds data. Add --force to replace it; a copy of it is kept.');
}

/** Swaps the files rather than the rows, as the database in place may be damaged or from a newer version. */
async function intoSqlite(
  config: Config,
  checked: string,
  options: RestoreOptions,
): Promise<string | undefined> {
  const path = sqlitePath(config.dataDir);
  refuseIfInUse(path);
  const replaces = sqliteHoldsData(path);
  if (replaces) checkMayReplace(options);
  // The key of an older backup must not undo a rotation.
  await addToKeyFile(config, options.givenKeys, replaces ? 'oldest' : 'newest');
  await syncToDisk(checked);
  const kept = replaces ? await newBackupPath(config, 'restore', new Date()) : undefined;
  for (const suffix of ['', '-wal', '-shm'].filter((each) => existsSync(path + each))) {
    if (!kept) {
      await rm(path + suffix);
      continue;
    }
    // Copied, not moved: the folder may be on another disk.
    await copyFile(path + suffix, kept + suffix);
    await syncToDisk(kept + suffix);
    if (suffix) await rm(path + suffix);
  }
  await rename(checked, path);
  await syncToDisk(config.dataDir);
  return kept;
}

async function intoPostgres(
  config: Config,
  checked: string,
  options: RestoreOptions,
): Promise<string | undefined> {
  const keys = await findKeys(config);
  return using(await openDatabase(config), async (target) => {
    const replaces = await holdsData(target.db);
    if (replaces) checkMayReplace(options);
    await migrate(target.db, target.engine);
    const kept = replaces ? await addBackup(config, 'restore', new Date()) : undefined;
    await using(openSqlite(checked), async (source) => {
      await migrate(source.db, source.engine);
      // No key file counts here, so the given keys will not be at hand again.
      await resealSecrets(source.db, [...keys, ...options.givenKeys], keys);
      if (options.givenKeys.length > 0) await forgetOtherKeys({ db: source.db, keys });
      await copyDatabase(source, target);
    });
    return kept;
  });
}

const lacking = (ids: string[], keys: Keyring): string[] =>
  ids.filter((id) => !keys.some((key) => key.id === id));

/** With no key a plain backup is restored all the same. But one that was named for it must be its own. */
function checkKeys(config: Config, checked: string, keys: Keyring, options: RestoreOptions): void {
  const { neededKeyIds, knownKeyIds } = secretsInBackup(checked);
  const fits = (ids: string[], tried: Keyring): boolean =>
    ids.length === 0 || lacking(ids, tried).length < ids.length;
  if (options.givenKeys.length > 0 && !fits(knownKeyIds, options.givenKeys))
    throw new Error(`its key is ${knownKeyIds.join(' or ')}, which is not in the file that --key names`);
  if (config.secretsKey && !options.keyIsLost && !fits(neededKeyIds, keys))
    throw new Error(
      `its secrets need the key ${neededKeyIds.join(', ')}, which is not in SECRETS_KEY. Name it with --key, or add --key-is-lost`,
    );
}

/** Nothing is replaced until the backup has been decrypted and checked whole. */
export async function restoreBackup(
  config: Config,
  file: string,
  options: RestoreOptions,
): Promise<Restored> {
  if (!(await stat(file).catch(() => undefined))?.isFile())
    throw new StartupError(`There is no file ${file}.`);
  const keys = [...(await findKeys(config)), ...options.givenKeys];
  return inScratch(config, async (scratch) => {
    let checked: string;
    try {
      checked = await openBackup(file, scratch, keys);
      if (!(await isEncrypted(file))) checkKeys(config, checked, keys, options);
    } catch (error) {
      throw new StartupError(`${basename(file)} was not restored: ${messageOf(error)}.`);
    }
    const missingKeyIds = lacking(secretsInBackup(checked).neededKeyIds, keys);
    if (options.rehearsal) await using(openSqlite(checked), ({ db }) => setMark(db, 'rehearsal'));
    const kept = await (config.databaseUrl ? intoPostgres : intoSqlite)(config, checked, options);
    return { kept, missingKeyIds };
  });
}
