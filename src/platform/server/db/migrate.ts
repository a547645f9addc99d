import { basename } from 'node:path';
import { Migrator } from 'kysely';
import { messageOf, StartupError } from '../config';
import { Schema } from './schema';
import { untyped, type AnyDb, type Db, type Engine } from './tables';

type Up = (schema: Schema) => Promise<void>;

/** Forward-only, in the order of their file names, and never edited once released. */
const MIGRATIONS = Object.entries(
  import.meta.glob<Up>('../../../app/migrations/*.ts', { eager: true, import: 'up' }),
).map(([path, up]) => ({ name: basename(path, '.ts'), up }));

export const MIGRATION_NAMES = MIGRATIONS.map(({ name }) => name);

export async function pendingMigrations(db: Db): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const applied = tables.some(({ name }) => name === 'kysely_migration')
    ? await untyped(db).selectFrom('kysely_migration').select('name').execute()
    : [];
  return MIGRATION_NAMES.filter((name) => !applied.some((row) => row.name === name));
}

/** All that is pending runs in one transaction, under a lock, so instances that start together migrate once. */
export async function migrate(db: Db, engine: Engine, upTo?: string): Promise<void> {
  const migrations = Object.fromEntries(
    MIGRATIONS.map(({ name, up }) => [name, { up: (within: AnyDb) => up(new Schema(within, engine)) }]),
  );
  const migrator = new Migrator({
    db: untyped(db),
    provider: { getMigrations: () => Promise.resolve(migrations) },
  });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (!error) return;
  throw new StartupError(
    messageOf(error).includes('previously executed migration')
      ? 'The database was written by a newer Tramoia. Upgrade the program, or restore an older backup.'
      : `The database could not be migrated and was left as it was: ${messageOf(error)}`,
  );
}
