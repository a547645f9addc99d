import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { readConfig } from '@platform/server/config';
import { copyDatabase } from '@platform/server/db/copy-database';
import { migrate } from '@platform/server/db/migrate';
import { openDatabase, openSqlite, sqlitePath, using } from '@platform/server/db/open';

type Kind = 'sqlite' | 'key' | 'openapi.json' | 'requests.json';

export const releasedPath = (release: string, kind: Kind) => `tests/fixtures/tramoia-${release}.${kind}.br`;

/** The versions that left a file of this kind. */
export const releasesWith = (kind: Kind) =>
  readdirSync('tests/fixtures')
    .filter((name) => name.endsWith(`.${kind}.br`))
    .map((name) => /\d+\.\d+\.\d+/.exec(name)[0]);

export const readReleased = (release: string, kind: Kind) =>
  brotliDecompressSync(readFileSync(releasedPath(release, kind)));

/**
 * Makes an empty installation what that release left, on either engine, so that the next start runs every later
 * migration on its rows. `restore` would not do: it migrates a backup while that is still a SQLite file.
 * Returns the settings to start it with.
 */
export async function installReleased(release: string, env: Record<string, string>) {
  const file = env.DATABASE_URL ? join(env.DATA_DIR, 'released') : sqlitePath(env.DATA_DIR);
  writeFileSync(file, readReleased(release, 'sqlite'));
  if (env.DATABASE_URL)
    await using(openSqlite(file), async (source) => {
      const applied = await source.db.selectFrom('kysely_migration').select('name').orderBy('name').execute();
      await using(await openDatabase(readConfig(env)), async (target) => {
        await migrate(target.db, target.engine, applied.at(-1).name);
        await copyDatabase(source, target);
      });
    });
  const hasKey = existsSync(releasedPath(release, 'key'));
  return hasKey ? { ...env, SECRETS_KEY: String(readReleased(release, 'key')) } : env;
}
