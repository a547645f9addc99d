import { writeFile } from 'node:fs/promises';
import { StartupError } from '../config';
import { copyDatabase } from '../db/copy-database';
import { migrate, pendingMigrations } from '../db/migrate';
import { openDatabase, openSqlite, requireDatabase, sqlitePath, using, type Location } from '../db/open';
import { writeAtomically } from '../disk';
import { snapshotSqlite } from './sqlite-file';

async function exportPostgres(location: Location, path: string): Promise<void> {
  await using(await openDatabase(location), async (source) => {
    if ((await pendingMigrations(source.db)).length > 0)
      throw new StartupError(
        'The database is empty or older than this program. Back it up with its own version, or with pg_dump.',
      );
    await using(openSqlite(path), async (target) => {
      await migrate(target.db, target.engine);
      await copyDatabase(source, target);
    });
  });
}

/** A backup is one SQLite file, whichever the engine. */
export async function writeBackup(location: Location, path: string): Promise<void> {
  const database = sqlitePath(location.dataDir);
  requireDatabase(location);
  await writeAtomically(path, async (partial) => {
    await writeFile(partial, '', { mode: 0o600 });
    await (location.databaseUrl ? exportPostgres(location, partial) : snapshotSqlite(database, partial));
  });
}
