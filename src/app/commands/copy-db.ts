import { refuseIfInUse } from '@platform/server/backup/sqlite-file';
import { StartupError, type Config } from '@platform/server/config';
import { copyDatabase, type CopyReport } from '@platform/server/db/copy-database';
import { migrate } from '@platform/server/db/migrate';
import { holdsData, openDatabase, requireDatabase, sqlitePath, using } from '@platform/server/db/open';
import { findKeys } from '@platform/server/secrets/key-file';
import { forgetOtherKeys } from '@platform/server/secrets/known-keys';
import { resealSecrets } from '@platform/server/secrets/reseal';
import { openServices } from '../services';

/** Copies the SQLite installation in `DATA_DIR` to an empty PostgreSQL database. The original stays. */
export async function copyToPostgres(config: Config, url: string): Promise<CopyReport> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new StartupError('copy-db needs a postgres:// address');
  if (config.databaseUrl && config.databaseUrl !== url)
    throw new StartupError('copy-db reads SQLite, but DATABASE_URL is set. Use backup and restore instead.');
  const path = sqlitePath(config.dataDir);
  requireDatabase({ dataDir: config.dataDir });
  // Whatever a running server wrote after the copy would be left behind.
  refuseIfInUse(path);
  return using(await openDatabase({ ...config, databaseUrl: url }), async (target) => {
    if (await holdsData(target.db))
      throw new StartupError('That database already holds data. Name an empty one.');
    await migrate(target.db, target.engine);
    return using(await openServices({ ...config, databaseUrl: undefined }), async (source) => {
      const report = await copyDatabase(source, target);
      // No key file counts on PostgreSQL, so without the setting the secrets would be lost there.
      const keys = await findKeys({ ...config, databaseUrl: url });
      await resealSecrets(target.db, source.keys, keys);
      await forgetOtherKeys({ db: target.db, keys });
      return report;
    });
  });
}
