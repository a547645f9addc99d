import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, mkdtemp, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../config';
import { copyDatabase } from '../db/copy-database';
import { migrate } from '../db/migrate';
import { holdsData, openDatabase, openSqlite, sqlitePath, using, type Location } from '../db/open';
import { addBackup, newBackupPath } from './backup-folder';
import { findFault, refuseIfInUse, sqliteHoldsData, syncToDisk } from './sqlite-file';

const wouldOverwrite = (): StartupError =>
  new StartupError('This installation holds data. Add --force to replace it; a copy of it is kept.');

/** Swaps the files rather than the rows, as the database in place may be damaged or from a newer version. */
async function intoSqlite(location: Location, checked: string, force: boolean): Promise<string | undefined> {
  const path = sqlitePath(location.dataDir);
  refuseIfInUse(path);
  const replaces = sqliteHoldsData(path);
  if (replaces && !force) throw wouldOverwrite();
  await syncToDisk(checked);
  const kept = replaces ? await newBackupPath(location, 'restore', new Date()) : undefined;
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
  await syncToDisk(location.dataDir);
  return kept;
}

async function intoPostgres(
  location: Location,
  checked: string,
  force: boolean,
): Promise<string | undefined> {
  return using(await openDatabase(location), async (target) => {
    const replaces = await holdsData(target.db);
    if (replaces && !force) throw wouldOverwrite();
    await migrate(target.db, target.engine);
    const kept = replaces ? await addBackup(location, 'restore', new Date()) : undefined;
    await using(openSqlite(checked), async (source) => {
      await migrate(source.db, source.engine);
      await copyDatabase(source, target);
    });
    return kept;
  });
}

/** Works on a copy, so the backup is never changed. Returns where the data that it replaced was kept. */
export async function restoreBackup(
  location: Location,
  file: string,
  force: boolean,
): Promise<string | undefined> {
  if (!(await stat(file).catch(() => undefined))?.isFile())
    throw new StartupError(`There is no file ${file}.`);
  await mkdir(location.dataDir, { recursive: true, mode: 0o700 });
  const scratch = await mkdtemp(join(location.dataDir, 'restoring-'));
  try {
    const copy = join(scratch, 'backup.sqlite');
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    // The file of a server that was killed has its last commits beside it.
    if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${copy}-wal`);
    const fault = findFault(copy);
    if (fault) throw new StartupError(`${file} was not restored: ${fault}.`);
    return await (location.databaseUrl ? intoPostgres : intoSqlite)(location, copy, force);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
